import pytest

import knightmaze as km
from tests.cli.running import refused, run
from tests.kinds.clue_tour.checks import HARD, Paper

ONE = " .  9 16  1 20\n17  4 11  8  .\n10  .  6 19  2\n 5 18  3  .  7\n"


def test_the_command_gives_the_clues_and_with_solve_the_reasoning():
    plain = run("clue-tour --seed otter --grade hard --json").json
    assert (plain["kind"], plain["size"], plain["holes"]) == ("clue-tour", "6x6", [])
    assert not {"tour", "steps"} & plain.keys()
    solved = run("clue-tour --seed otter --grade hard --json --solve").json
    assert (solved["solutions"], [solved["tour"]]) == (1, Paper(plain).tours())
    assert {tuple(step) for step in solved["steps"]} == {("technique", "squares", "text")}
    assert {step["technique"] for step in solved["steps"]} <= {*HARD}


@pytest.mark.parametrize(
    ("text", "count"),
    [
        (ONE, 1),
        (ONE.replace(" .", " 0"), 1),
        ("\n".join(",".join(row.split()).replace(".", "") for row in ONE.splitlines()), 1),
        (ONE.replace(" 9", "14"), 0),
        (". . . . .\n. . . . .\n. . 25 . .\n. . . . .\n. . . . .", 2),
    ],
)
def test_show_decides_a_grid_with_gaps(text, count):
    report = run("show - --json", input=text).json
    assert (report["kind"], report["solutions"]) == ("clue-tour", count)
    assert "tour" not in report


def test_a_grid_with_no_gap_is_still_a_tour():
    assert km.read_text("1 . . .\n. . 2 .\n. . . .").kind == "tour"
    assert km.read_text("0 . . .\n. . 1 .\n. . . .").kind == "tour"
    assert "no move 12" in refused("show -", input="1 4 7 10\n13 9 2 5\n3 6 11 8")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("17", "16", "16 is on both"), ("17", "21", "no 21 here"), ("17", " 0", "0 could be a clue")],
)
def test_a_bad_clue_is_refused_by_its_line(old, new, cause):
    sentence = refused("show -", input=ONE.replace(old, new))
    assert cause in sentence and "Line 2" in sentence


@pytest.mark.parametrize("flags", ["", "--json", "--solve --json"])
def test_what_is_printed_reads_back(flags):
    level = km.make_clue_tour(seed="otter", grade="medium", shaped=True)
    level = level.after(km.solve(level).path[:3])
    assert km.read_text(run(f"show {flags}", km.encode(level)).out) == level


def test_hints_alone_finish_a_typed_game_one_stage_at_a_time():
    code = km.encode(km.read_text(ONE))
    ran = run("play --text", code, input="b2 = 12\n" + "coach\n" + "hint\n" * 7 + "d1=14, e3=15\n")
    said = [
        "are not a knight's move apart",
        "One of your marks is wrong.",
        "It first went wrong with 12 on b2.",
        "Count the ways in and out of a4.",
        "Two ways: a4 needs",
        "Link a4 to",
        "Finished!",
    ]
    places = [ran.out.index(each) for each in said]
    assert (places, ran.err) == (sorted(places), "")


def test_typed_links_fill_in():
    ran = run("play --text", km.encode(km.read_text(ONE)), input="c3-a4-b2-d1-e3\n")
    assert "Finished!" in ran.out


def test_a_pack_is_printed(tmp_path):
    assert run("print --pack clue-tour --count 4 --seed 7b -o", tmp_path / "a.pdf").status == 0
    assert (tmp_path / "a.pdf").read_bytes().startswith(b"%PDF")
