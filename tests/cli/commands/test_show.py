import json
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given

from knightmaze.core.level import Level, Run
from knightmaze.formats import level_file
from knightmaze.formats.read import read_text
from knightmaze.play import codes
from knightmaze.terminal import meter
from tests.cli.running import check_tour, refused, run
from tests.formats import layouts
from tests.formats.levels import levels
from tests.formats.samples import BLOCKS, MOUSE, TOUR, table


def test_a_students_tour_is_valid():
    ran = run("show -", input=table())
    assert ran.status == 0
    assert "This is a valid open tour of 25 squares, from a5 to c3." in ran.lines
    assert run("show - --json", input=table()).json["moves"] == TOUR


def test_a_students_tour_has_a_wrong_move():
    assert refused("show 'a1 c2 d4 d5'") == (
        "Line 1: move 4 is illegal: d5 is not a knight's move from d4."
    )


def test_a_students_tour_can_still_be_finished():
    part = table(upto=10)
    shown, solved = run("show - --json", input=part).json, run("show - --json --solve", input=part)
    assert (shown["verdict"], "tour" in shown, solved.status) == ("winnable", False, 0)
    check_tour(solved.json)
    sentence = "10 legal moves so far, with 15 squares left. The tour can still be finished."
    assert sentence in run("show -", input=part).lines


def test_a_students_tour_is_lost():
    shown, solved = run("show 'c1 b3' --size 5"), run("show 'c1 b3' --size 5 --solve")
    assert (shown.status, solved.status) == (0, 1)
    assert "Go back to move 1, c1, and play a2 or e2." in shown.lines


def test_a_lost_list_on_a_guessed_board_suggests_a_size():
    assert "--size" in run("show 'a1 c2 d4'").out
    assert "--size" not in run("show 'a1 c2 d4' --size 4").out


def test_a_maze_with_several_goals_is_solved_to_the_nearest():
    maze = run("show - --solve --json", input=MOUSE).json
    assert maze["solution"] == ["a1", "a2", "a3", "a4", "b4", "c4", "c3"]
    assert (maze["exit"], len(maze["exits"])) == ("c3", 4)
    assert "The shortest way takes 6 steps." in run("show -", input=MOUSE).lines


def test_a_maze_with_no_way_through():
    walled = "#####\n#S#E#\n#####\n"
    ran = run("show - --solve --json", input=walled)
    assert (ran.status, ran.json["verdict"], ran.json["solution"]) == (1, "lost", None)
    assert ran.json["reason"] in run("show -", input=walled).lines


def test_the_shared_samples(shared_data):
    folder = shared_data / "files"
    for name, expected in json.loads((folder / "expected.json").read_text()).items():
        answer = run("show --solve --json", folder / name).json
        answer["steps"] = len(answer.get("solution", ())) - 1
        assert {key: answer[key] for key in expected} == expected, name


@pytest.mark.parametrize(
    "line",
    [
        "maze --seed otter",
        "maze --size 2x1",
        "maze --size 1x9 --solve",
        "maze --outline heart --keys 2 --targets 3 --loops --fog --solve",
        "knight-maze --solve",
        "tour",
        "tour --size 1",
        "tour --size 4",
        "tour --size 30x5 --closed",
        "tour --holes 'a8 b8 c8 d8 e8 f8 g8 h8' --moves 'a1 c2' --finish h1",
        "tour --seed otter --finish",
        "tour --size 5 --moves 'c1 b3'",
        "tour --size 5 --moves c1 --count",
        "tour --size 5 --strategy warnsdorff --trace",
        "tour --size 6 --holes 'c3 c4' --all-starts",
        "tour --size 6 --all-starts --strategy random",
        "hint --moves 'a1 c2' --finish b3",
        "hint --size 5",
        "hint --seed otter",
        "levels 1",
        "daily maze",
    ],
)
@pytest.mark.parametrize("form", ["", "--json"])
def test_what_a_command_prints_reads_back(line, form):
    printed = run(f"{line} {form}")
    code = printed.json["code"] if form else printed.lines[-1].removeprefix("Code: ")
    assert run("show - --json", input=printed.out).json["code"] == code


@pytest.mark.parametrize("form", ["", "--json"])
def test_a_printed_tour_reads_back_with_its_squares(form):
    line = "tour --size 6 --strategy warnsdorff --ties last"
    printed, tour = run(f"{line} {form}").out, run(f"{line} --json").json["tour"]
    assert run("show - --json", input=printed).json["tour"] == tour


@pytest.mark.parametrize("form", ["", "--json"])
def test_a_stuck_run_can_be_put_to_the_coach(form):
    printed = run(f"tour --strategy warnsdorff --moves c5 {form}").out
    answer = run("hint - --json", input=printed).json
    assert (answer["verdict"], len(answer["moves"])) == ("lost", 60)


@given(levels())
def test_any_level_reads_back_from_what_show_prints(level):
    level = replace(level, title="# 1. a1 c2 +--+ ###")
    for options in ("", "--solve", "--json", "--solve --json"):
        assert read_text(run(f"show - {options}", input=level_file.dumps(level)).out) == level


@pytest.mark.parametrize("line", ["maze --keys 1 --solve", "knight-maze --solve"])
def test_the_drawing_alone_reads_back(line):
    printed = run(f"{line} --seed otter").out
    assert read_text(printed.partition("\n\n")[0]).puzzle == read_text(printed).puzzle


def test_an_edited_drawing_wins_over_its_code():
    maze = run("maze --size 5 --seed otter --json").json
    drawing, _, caption = run("maze --size 5 --seed otter").out.partition("\n\n")
    edited = drawing.translate(str.maketrans("SE", "ES")) + "\n\n" + caption
    answer = run("show - --json", input=edited).json
    assert (answer["start"], "seed" in answer) == (maze["exit"], False)


def test_a_run_is_described():
    maze = read_text(BLOCKS).puzzle
    path = tuple(maze.grid.squares("a3 a2 b2 b1 c1 d1 e1"))
    code = codes.encode(Level(maze, run=Run(path, 75.0)))
    assert "It carries a finished run: 6 moves in 1:15, without help." in run("show", code).lines
    assert run("show --json", code).json["run"] == {
        "moves": maze.grid.names(path),
        "seconds": 75.0,
        "assisted": False,
    }


def test_a_title_cannot_command_the_terminal():
    level = replace(read_text(BLOCKS), title="\x1b[2JHa\nCode: ha\x9b")
    for line in ("show -", "show - --json"):
        assert all(map(str.isprintable, run(line, input=level_file.dumps(level)).out.split("\n")))


def test_what_is_neither_a_file_nor_a_code(tmp_path):
    code = run("maze --seed otter --json").json["code"]
    assert "cut short or mistyped" in refused("show", code[:-1])
    assert "cut short or mistyped" in refused("play", code.replace("otter", "utter"))
    assert "there is no such file" in refused("show nowhere.txt")
    assert "it is a folder" in refused("show", tmp_path)
    assert refused("show otter") == "'otter' is neither a file nor a code."
    assert refused("show ''") == "'' is neither a file nor a code."
    assert "the text is empty" in refused("show -", input="")
    assert run("show --json", f"Try “{code.upper()}”.").json["code"] == code


@pytest.mark.parametrize(("opened", "is_sealed"), [(0, False), (2, False), (0, True), (3, True)])
def test_a_maze_is_measured(opened, is_sealed):
    random = Random(opened)
    rows = layouts.carved(random, 7, 6)
    rows[1][1], rows[-2][-2] = "S", "E"

    def ways(y, x):
        return [
            (a, b) for a, b in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)) if rows[a][b] == " "
        ]

    cells = [(y, x) for y in range(1, 12, 2) for x in range(1, 14, 2)]
    walls = [
        (y, x) for y in range(1, 12) for x in range(1, 14) if (y + x) % 2 and rows[y][x] == "#"
    ]
    for y, x in random.sample(walls, opened):
        rows[y][x] = " "
    if is_sealed:
        ((y, x),) = next(ways(*cell) for cell in cells[1:] if len(ways(*cell)) == 1)
        rows[y][x] = "#"
    text, perfect = "\n".join(map("".join, rows)), not (opened or is_sealed)
    assert run("show - --json", input=text).json["measures"] == {
        "loops": opened,
        "sealed_cells": int(is_sealed),
        "dead_ends": sum(len(ways(*cell)) == 1 for cell in cells),
        "perfect": perfect,
    }
    assert ("It is a perfect maze" in run("show -", input=text).out) == perfect


@pytest.mark.parametrize("options", ["", "--outline heart", "--grid round", "--grid hex --weave"])
def test_a_seeded_maze_is_perfect_unless_it_has_loops(options):
    for loops in ("", "--loops"):
        code = run(f"maze --seed otter {options} {loops} --json").json["code"]
        measures = run("show --json", code).json["measures"]
        assert (measures["perfect"], bool(measures["loops"])) == (not loops, bool(loops))


@pytest.mark.parametrize(
    "line",
    [
        "show maze1-2000x2000-a-wilson-hard-loops-keys4-targets6-rbjmnd",
        "tour --size 200 --seed a --grade hard",
        "hint --size 200 --seed a --grade hard",
    ],
)
def test_the_time_limit_covers_making_the_level(line, monkeypatch):
    monkeypatch.setattr(meter, "LEAST_TO_MAKE", 0)
    ran = run(f"{line} --time-limit 0")
    assert (ran.status, ran.out) == (3, "")
    assert "--time-limit" in ran.err
