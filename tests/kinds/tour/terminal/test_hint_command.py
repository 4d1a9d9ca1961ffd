import pytest

import knightmaze as km
from tests.cli.running import run
from tests.formats.samples import TOUR


def hint(options):
    ran = run(f"hint {options} --json")
    assert ran.status == run(f"hint {options}").status
    return {"status": ran.status} | ran.json


def some(answer, keys):
    return [answer[key] for key in keys.split()]


def test_json_keys():
    assert " ".join(run("hint --json").json) == (
        "code kind size holes closed start finish moves counts best safe losing undecided "
        "safe_instead winnable_until turning_reason remark verdict reason reason_kind "
        "reason_squares reason_other_squares reason_jumps reason_lines"
    )


def test_before_the_first_move_every_square_has_its_count():
    answer = hint("")
    assert some(answer, "status best winnable_until") == [0, ["a1", "a8", "h1", "h8"], 0]
    assert len(answer["safe"]) == len(answer["counts"]) == 64
    assert run("hint").lines[:3] == [
        "8 | (2) (3) (4) (4) (4) (4) (3) (2)",
        "7 | (3) (4) (6) (6) (6) (6) (4) (3)",
        "6 | (4) (6) (8) (8) (8) (8) (6) (4)",
    ]


def test_safe_and_losing_moves():
    answer = hint("--size 5 --moves c1")
    assert answer["counts"] == {"a2": 2, "b3": 5, "d3": 5, "e2": 2}
    assert some(answer, "best safe losing") == [["a2", "e2"], ["a2", "e2"], ["b3", "d3"]]
    assert some(answer, "status verdict winnable_until reason") == [0, "winnable", 1, None]


def test_the_lowest_count_may_lose():
    options = "--size 5 --moves 'a1 c2 e1 d3 c1 e2 d4 b5 a3 b1 d2 e4'"
    answer, lines = hint(options), run(f"hint {options}").lines
    assert some(answer, "counts best safe") == [{"c3": 4, "c5": 2}, ["c5"], ["c3"]]
    assert {"c5     2 lowest  loses", "c3     4         safe", answer["remark"]} <= set(lines)


def test_a_lost_position_names_the_earlier_mistake():
    answer = hint("--size 5 --moves 'c1 b3'")
    assert some(answer, "status verdict winnable_until") == [1, "lost", 1]
    assert some(answer, "safe safe_instead") == [[], ["a2", "e2"]]
    lines = run("hint --size 5 --moves 'c1 b3'").lines
    assert {answer["reason"], "Go back to move 1, c1, and play a2 or e2."} <= set(lines)


def test_a_losing_start_and_a_board_without_a_tour():
    assert some(hint("--size 7 --moves b1"), "status winnable_until") == [1, 0]
    assert "Start on a1, a3" in run("hint --size 7 --moves b1").out
    assert some(hint("--size 4"), "status winnable_until safe_instead") == [1, 0, []]


def test_a_finished_tour():
    answer = hint(f"--size 5 --moves '{' '.join(TOUR)}'")
    assert some(answer, "status counts best winnable_until") == [0, {}, [], 25]


def test_a_seeded_board_is_the_one_that_tour_solves():
    answer, tour = hint("--seed otter --closed"), run("tour --seed otter --closed --json").json
    assert some(answer, "code moves winnable_until") == [tour["code"], tour["moves"], 1]
    assert tour["tour"][1] in answer["safe"]


@pytest.mark.parametrize(
    "level",
    [
        km.make_maze("5x4", "otter", loops=True),
        km.make_maze(6, "otter", grid="hex"),
        km.make_knight_maze(6, "otter"),
    ],
    ids=repr,
)
def test_a_plain_maze_gets_the_answer_that_the_api_gives(level):
    way = km.solve(level).path
    answer = hint(f"{km.encode(level)} --moves {way[1]}")
    expected = km.hint(level.after(way[1]))
    assert some(answer, "status verdict best") == [0, "winnable", [way[2]]]
    assert (answer["best"], {*answer["safe"]}) == (expected.best, {*expected.safe})
    assert f"A shortest way goes on to {way[1]}." in run("hint", km.encode(level)).lines


def test_a_maze_with_no_way_through_says_why():
    ran = run("hint -", input="#######\n#S # E#\n#######\n")
    reason = km.hint(km.read_text("#######\n#S # E#\n#######\n")).reason
    assert (ran.status, reason in ran.lines) == (1, True)
