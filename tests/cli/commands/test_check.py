import csv
import io
import json

import pytest

import knightmaze as km
from tests.cli.running import refused, run
from tests.formats import layouts
from tests.formats.samples import BLOCKS, LINES, NUMBERS, TOUR, table

ROOM = "#######\n#S    #\n#     #\n#    E#\n#######\n"


def grid(rows):
    return "".join(" ".join(map(str, row)) + "\n" for row in rows)


def with_path(maze, *squares, mark="*"):
    rows = [list(row) for row in maze.splitlines()]
    for y, x in squares:
        rows[y][x] = mark
    return "".join("".join(row) + "\n" for row in rows)


WAY = layouts.shortest(BLOCKS.splitlines(), (1, 1), (5, 9))[1:-1]


@pytest.fixture
def check(tmp_path, monkeypatch):
    """The rows for these files, by name."""
    (tmp_path / "class").mkdir()
    monkeypatch.chdir(tmp_path / "class")

    def checked(files, against=None):
        for name, content in files.items():
            data = content if isinstance(content, bytes) else content.encode()
            (tmp_path / "class" / name).write_bytes(data)
        if against:
            (tmp_path / "class" / "set.txt").write_text(against)
        ran = run("check . --json" + " --against set.txt" * bool(against))
        rows = {row["file"]: row for row in ran.json}
        assert ran.status == any(row["result"] != "correct" for row in rows.values())
        assert sorted(rows) == sorted(files)
        return rows

    return checked


def results(rows):
    return {name: row["result"] for name, row in rows.items()}


def test_every_file_gets_its_result(check):
    rows = check(
        {
            "ann": table(),
            "bob": table(upto=10),
            "cy": "a1 c2 d4 d5",
            "di": table().replace("24", "23"),
            "ed": bytes(range(256)),
            "flo": "",
        }
    )
    assert [*results(rows).values()] == [
        "correct", "unfinished", "illegal", "illegal", "unreadable", "unreadable",
    ]  # fmt: skip
    assert rows["bob"]["reason"] == "It stops on e4 at move 10, with 15 squares left."
    assert (rows["cy"]["bad_move"], rows["di"]["bad_move"]) == (4, 23)
    assert "d5 is not a knight's move from d4" in rows["cy"]["reason"]


def test_the_status_is_0_if_all_are_correct(check):
    assert results(check({"ann": table()})) == {"ann": "correct"}


def test_the_same_answer_is_pointed_out_however_it_lies(check):
    other = run("tour --size 5 --moves c3").out
    rows = check(
        {
            "a": table(),
            "listed": " ".join(TOUR),
            "mirrored": grid(row[::-1] for row in NUMBERS),
            "reversed": grid([26 - each for each in row] for row in NUMBERS),
            "turned": grid(zip(*NUMBERS[::-1], strict=True)),
            "own": run("tour --size 5 --moves b4").out,
            "printed": other,
        }
    )
    assert rows["a"]["same_as"] == ["listed", "mirrored", "reversed", "turned"]
    assert rows["turned"]["same_as"] == ["a", "listed", "mirrored", "reversed"]
    assert (rows["own"]["same_as"], rows["own"]["result"]) == ([], "correct")
    assert "Same answer as a, mirrored, turned or reversed." in run("check a turned").out


def test_against_a_board(check):
    board = run("tour --size 6 --holes 'c3 d3' --json").json
    set_ = json.dumps({"size": 6, "holes": ["c3", "d3"]})
    numbers = {name: at for at, name in enumerate(board["tour"], 1)}
    drawn = [[numbers.get(file + rank, "#") for file in "abcdef"] for rank in "654321"]
    rows = check(
        {
            "grid": grid(drawn),
            "zeros": grid(drawn).replace("#", "0"),
            "list": " ".join(board["tour"]),
            "begun": "a1 c2",
            "hole": "b1 c3",
            "gap": grid([each if each != 9 else "." for each in row] for row in drawn),
            "small": " ".join(TOUR),
            "small and bad": table().replace("24", "23"),
            "whole": run("tour --size 6").out,
            "maze": BLOCKS,
        },
        against=set_,
    )
    assert results(rows) == {
        **dict.fromkeys(["grid", "zeros", "list"], "correct"),
        "begun": "unfinished",
        **dict.fromkeys(["hole", "gap"], "illegal"),
        **dict.fromkeys(["small", "small and bad", "whole", "maze"], "wrong-puzzle"),
    }
    assert rows["hole"]["reason"] == "Line 1: move 2 is illegal: c3 is a hole."


def test_an_open_tour_does_not_answer_a_closed_board(check):
    (row,) = check({"ann": table()}, against='{"size": 5, "closed": true}').values()
    assert (row["result"], row["reason"][:16]) == ("unfinished", "It is not closed")


def test_paths_in_mazes(check):
    rows = check(
        {
            "stars": with_path(BLOCKS, *WAY),
            "over the ends": with_path(BLOCKS, (1, 1), *WAY, (5, 9), mark="."),
            "cells only": with_path(BLOCKS, *WAY[1::2], mark="o"),
            "lines": LINES.replace("|       |       |", "| *   * |       |").replace(
                "|                 E", "|     *   *   *   E"
            ),
            "picture": layouts.picture(
                with_path(BLOCKS, *WAY).splitlines(), colours={"S": "lime", "E": "red", "*": "blue"}
            ),
            "half": with_path(BLOCKS, *WAY[:5]),
            "none": BLOCKS,
            "jump": with_path(BLOCKS, *WAY[:3], *WAY[6:]),
            "through": with_path(
                BLOCKS, *((y, 1) for y in (2, 3, 4)), *((5, x) for x in range(1, 9))
            ),
            "other": with_path(BLOCKS.replace("#S    #", "#S     "), *WAY),
        },
        against=BLOCKS,
    )
    assert results(rows) == {
        **dict.fromkeys(["stars", "over the ends", "cells only", "lines", "picture"], "correct"),
        **dict.fromkeys(["half", "none"], "unfinished"),
        **dict.fromkeys(["jump", "through"], "illegal"),
        "other": "wrong-puzzle",
    }
    assert rows["stars"]["reason"] == "A shortest way: 6 steps."
    assert rows["through"]["reason"] == "Move 3 is illegal: There is a wall between a2 and a1."


def test_a_path_that_runs_beside_itself_is_counted_in_full(check):
    winding = with_path(
        ROOM, (2, 1), (3, 1), (3, 2), (2, 2), (1, 2), (1, 3), (2, 3), (3, 3), (3, 4)
    )
    (row,) = check({"ann": winding}).values()
    assert (row["result"], row["steps"], row["shortest"]) == ("correct", 10, 6)


def test_clue_tours(check):
    puzzle = run("clue-tour --size 5 --seed otter --solve --json").json
    numbers = {name: at for at, name in enumerate(puzzle["tour"], 1)}
    solved = [[numbers[file + rank] for file in "abcde"] for rank in "54321"]
    a, b = [n for n in range(2, 25) if n not in puzzle["clues"].values()][-2:]
    rows = check(
        {
            "solved": grid(solved),
            "listed": " ".join(puzzle["tour"]),
            "printed": run("clue-tour --size 5 --seed otter --solve").out,
            "gap": grid([each if each != a else "." for each in row] for row in solved),
            "swapped": grid([{a: b, b: a}.get(each, each) for each in row] for row in solved),
            "mirrored": grid(row[::-1] for row in solved),
        },
        against=run("clue-tour --size 5 --seed otter").out,
    )
    assert [rows[name]["result"] for name in ("gap", "swapped", "mirrored")] == [
        "unfinished", "illegal", "wrong-puzzle",
    ]  # fmt: skip
    assert {rows[name]["result"] for name in ("solved", "listed", "printed")} == {"correct"}
    assert rows["solved"]["same_as"] == ["listed", "printed"]


def test_csv_holds_no_formula(check):
    check({"=1+1": "@SUM(A1);=cmd\n" + table(), "-2": table()})
    ran = run("check . --csv")
    head, first, second = csv.reader(io.StringIO(ran.out))
    assert head[:4] == ["file", "result", "reason", "same_as"]
    assert (first[0], first[3], second[0]) == ("'-2", "'=1+1", "'=1+1")
    assert second[head.index("title")] == "'@SUM(A1);'=cmd"


def test_folders_and_missing_files(tmp_path):
    (tmp_path / "class" / "ann").mkdir(parents=True)
    assert refused("check", tmp_path / "class") == "There are no files to check."
    for name in ("ann/tour.txt", ".DS_Store"):
        (tmp_path / "class" / name).write_text(table())
    rows = json.loads(run("check --json", tmp_path / "nowhere.txt", tmp_path / "class").out)
    assert [row["result"] for row in rows] == ["unreadable", "correct"]


@pytest.mark.parametrize("options", [{}, {"grid": "hex"}, {"ice": True}])
def test_a_bare_list_of_squares_is_a_way_through_the_maze_that_was_set(check, options):
    maze = km.make_maze("8x8", seed="otter", **options)
    way = list(km.solve(maze).path)
    answers = {"whole": way, "no-start": way[1:], "short": way[:-1], "slip": way[:1] + way[2:]}
    rows = check({name: " ".join(names) for name, names in answers.items()}, km.encode(maze))
    results = [rows[name]["result"] for name in answers]
    assert results == ["correct", "correct", "unfinished", "illegal"]


def test_steps_are_cells_however_the_answer_is_written(check):
    answers = {"drawn": with_path(BLOCKS, *WAY), "cells": "DRDRRR", "squares": "DDRRDDRRRRRR"}
    rows = check(answers, against=BLOCKS)
    assert {(row["steps"], row["shortest"]) for row in rows.values()} == {(6, 6)}
    assert "two to a step" in rows["squares"]["assumed"][0]


def test_a_way_may_use_the_gaps_of_the_drawing_that_was_set_and_no_others(check):
    rows = check({"out": "DDRRDDRRRRRRR", "under": "DDRRDDRRRRRRD"}, BLOCKS.replace("E#", "  "))
    assert results(rows) == {"out": "correct", "under": "illegal"}


def test_a_blank_is_a_square_not_visited_and_the_table_says_so(check):
    tour = run("tour --size 6 --holes 'a1 a6 f1 f6' --json").json["tour"]
    numbers = {name: at for at, name in enumerate(tour)}
    text = "".join(",".join(str(numbers.get(x + y, "")) for x in "abcdef") + "\n" for y in "654321")
    assert results(check({"ann": text})) == {"ann": "unfinished"}
    assert "Assumed: Blank squares are taken as not yet visited. The moves are counted from 0." in (
        run("check ann").out
    )
    assert "holes" in run("show ann").out
    assert results(check({"ann": text}, against='{"size": 6}')) == {"ann": "unfinished"}
