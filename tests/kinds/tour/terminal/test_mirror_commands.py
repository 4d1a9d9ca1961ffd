"""Mirror tours, and tours as figures, on the command line."""

import json

import pytest

import knightmaze as km
from tests.cli.running import check_tour, refused, run

BEVERLEY = """
 1 30 47 52  5 28 43 54
48 51  2 29 44 53  6 27
31 46 49  4 25  8 55 42
50  3 32 45 56 41 26  7
33 62 15 20  9 24 39 58
16 19 34 61 40 57 10 23
63 14 17 36 21 12 59 38
18 35 64 13 60 37 22 11
"""
MIRRORED = """
12  5  2  7 10
 3  8  9  4  1
 6 11  # 11  6
 1  4  9  8  3
10  7  2  5 12
"""
MOVES = "a2 c1 e2 d4 b5 a3 b1 d2 c4 e5 d3 e1"


@pytest.mark.parametrize(
    "options",
    [
        "--size 6 --knights 2 --holes 'a1 f6' --moves 'b1 a3' --finish f5",
        "--knights 4 --closed",
        "--knights 2 --seed otter --grade hard --finish",
        "--knights 4 --seed otter --strategy backtracking",
    ],
)
@pytest.mark.parametrize("form", ["", "--json"])
def test_what_is_printed_reads_back_as_the_same_mirror_tour(options, form):
    made = run(f"tour {options} --json").json
    shown = run("show - --solve --json", input=run(f"tour {options} {form}").out).json
    assert (shown["code"], shown["tour"]) == (made["code"], made["tour"])
    assert shown["symmetric"] and shown["knights"] == made["knights"] > 1
    assert km.decode(made["code"]).after(made["tour"][len(made["moves"]) :]).won


def test_a_drawing_says_how_many_knights_it_has_without_its_code():
    drawing = run("tour --size 7 --knights 4 --moves 'a1 c2' --strategy warnsdorff").lines[:8]
    shown = run("show - --json", input="\n".join(drawing)).json
    assert (shown["knights"], shown["moves"][:2]) == (4, ["a1", "c2"])


def test_the_api_and_a_batch_take_knights():
    level = km.make_tour(5, knights=2).after(MOVES)
    line = json.dumps({"size": 5, "knights": 2, "moves": MOVES.split()[:3]})
    assert level.won and km.make_tour(knights=4).size == "9x9"
    assert len(run("tour --batch -", input=line).json["tour"]) == 12
    assert "knights2" in km.encode(km.make_puzzle_board(seed="otter", knights=2))


def test_a_refusal_names_its_cause():
    assert "square board with odd sides" in refused("tour --knights 4 --size 8 --seed otter")
    assert "1, 2, 4" in refused("tour --knights 3")
    assert "--knights" in refused("tour --knights 2", km.encode(km.make_tour(6)))


@pytest.mark.parametrize(
    ("answer", "result"),
    [
        (MIRRORED, "correct"),
        (MOVES, "correct"),
        (MIRRORED.replace("12  5  2", " .  5  ."), "correct"),
        (MIRRORED.replace("12", " ."), "unfinished"),
        (MIRRORED.replace("12  5", " 5 12"), "illegal"),
    ],
)
def test_a_worksheet_is_marked_with_or_without_the_other_knights_numbers(answer, result):
    level = km.make_tour(5, knights=2).after("a2")
    assert km.check(answer, level).result == result


def test_show_says_whether_a_tour_is_symmetric_or_magic():
    keys = "symmetric", "symmetry", "magic", "row_sum", "column_sum"
    shown = run("show - --json", input=BEVERLEY).json
    assert [shown[key] for key in keys] == [False, None, True, 260, 260]
    assert "every row adds up to 260" in run("show -", input=BEVERLEY).out
    shown = run("show - --json", input="3 6 9 12\n8 11 2 5\n1 4 7 10").json
    assert [shown[key] for key in keys] == [True, "half-turn", False, None, None]


def test_show_speaks_of_a_solution_only_when_it_shows_it():
    for level in km.make_tour(6).after("a1 c2"), km.make_clue_tour(5, "otter"):
        assert "magic" not in run("show --json", km.encode(level)).json
        assert "magic" in run("show --json --solve", km.encode(level)).json


@pytest.mark.parametrize("options", ["", "--size 6 --closed --moves 'a1 c2'", "--size 20"])
def test_each_run_seed_gives_its_own_exact_tour(options):
    answers = [run(f"tour {options} --json --run-seed", seed).json for seed in "abcdea"]
    for answer in answers:
        check_tour(answer)
    assert answers[0] == answers[-1]
    assert len({tuple(answer["tour"]) for answer in answers}) == 5


def test_a_run_seed_changes_no_verdict():
    assert run("tour --size 4 --run-seed a --json").json["verdict"] == "lost"
