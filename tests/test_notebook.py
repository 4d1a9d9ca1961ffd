"""The API as a student uses it in a notebook."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image, ImageSequence

import knightmaze as km

NOTEBOOK = Path(__file__).resolve().parents[1] / "docs" / "two-lessons.ipynb"
RUN_THE_CELLS = """
import json, sys
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config
shell, shown = InteractiveShell.instance(config=Config(HistoryManager=Config(enabled=False))), []
shell.display_formatter.active_types = shell.display_formatter.format_types
for cell in json.load(open(sys.argv[1], encoding="utf-8"))["cells"]:
    if cell["cell_type"] == "code":
        with capture_output():
            ran = shell.run_cell("".join(cell["source"]))
        ran.raise_error()
        shown.append(shell.display_formatter.format(ran.result)[0])
print(json.dumps(shown))
"""
WALKS = {
    "maze": lambda seed: km.make_maze("9x6", seed, loops=True, fog=True),
    "keys": lambda seed: km.make_maze(9, seed, keys=2, targets=2),
    "hex": lambda seed: km.make_maze(7, seed, grid="hex", keys=1),
    "triangle": lambda seed: km.make_maze(7, seed, grid="triangle"),
    "round": lambda seed: km.make_maze(5, seed, grid="round"),
    "weave": lambda seed: km.make_maze(8, seed, weave=True),
    "ice": lambda seed: km.make_maze(None, seed, ice=True),
    "ice with targets": lambda seed: km.make_maze(None, seed, ice=True, targets=2),
    "stones": lambda seed: km.make_knight_maze(None, seed),
    "guards": lambda seed: km.make_knight_maze(None, seed, guards=2),
    "sinking": lambda seed: km.make_knight_maze(None, seed, sinking=True),
}
BOARDS = [
    km.make_tour(5),
    km.make_puzzle_board(6, 1),
    km.make_clue_tour(5, 1),
    km.make_tactic(6, 1),
]


def breadth_first(level):
    ways, queue = {level.start: [level.start]}, [level.start]
    for here in queue:
        if here in level.exits:
            return ways[here], queue
        for there in level.neighbours(here):
            if there not in ways:
                ways[there] = [*ways[here], there]
                queue.append(there)
    return [], queue


@pytest.mark.parametrize("sort", WALKS)
def test_ten_lines_find_a_shortest_way_through_every_walking_kind(sort):
    for level in map(WALKS[sort], range(3)):
        way, _ = breadth_first(level)
        assert level.after(way[1:]).won and len(way) == len(km.solve(level).path)
        assert km.check(way, level).result == "correct"
        assert km.check(way[:-1], level).result == "unfinished"
        assert json.loads(json.dumps(way)) == way
        assert level.neighbours(level.moves[0]) == level.legal_moves


def test_a_search_that_finds_nothing_may_say_so_with_an_empty_list():
    level = km.read_text("#######\n#S  #E#\n#######")
    assert breadth_first(level) == ([], ["a1", "b1"])
    assert km.check([], level).result == "correct"


def test_a_board_has_a_knights_neighbours():
    level = km.make_tour("4x3", holes="c2", finish="d1")
    assert (level.start, level.after("b1").start, level.exits) == (None, "b1", ["d1"])
    assert (level.neighbours("a1"), level.neighbours("c2")) == (["b3"], [])
    assert all(len(each.neighbours("c3")) in range(9) and each.exits != [None] for each in BOARDS)


def test_an_answer_may_be_text_or_any_list():
    level = km.make_tour("6x5")
    names = km.solve(level).path
    pairs = [(5 - int(name[1]), ord(name[0]) - ord("a")) for name in names]
    grid = [[pairs.index((row, column)) + 1 for column in range(6)] for row in range(5)]
    cells = [6 * row + column for row, column in pairs]
    for answer in (names, " ".join(names), pairs, np.array(pairs), grid, np.array(grid), cells):
        assert km.check(answer, level).result == "correct"
    assert km.check(iter(["a1", "c2", "c3"]), level) == km.Check(
        "illegal", "Move 3 is illegal: c3 is not a knight's move from c2."
    )
    maze = km.make_maze(4, "rows")
    assert km.check(str(maze.after(km.solve(maze).path[1:])).split("\n"), maze).result == "correct"


@pytest.mark.parametrize("level", [*(make(0) for make in WALKS.values()), *BOARDS], ids=repr)
def test_every_kind_draws_itself_and_is_animated(level):
    assert len(ElementTree.fromstring(level.to_svg())) > 4
    assert level._repr_svg_() == level.to_svg()
    square = level.start or "c3"
    film = Image.open(BytesIO(km.animate(level, [square, level.neighbours(square)[0]]).gif))
    first, second = (np.array(each.convert("RGB"))[:-60] for each in ImageSequence.Iterator(film))
    assert (first != second).any()


JUNK = [None, 3.5, object(), b"a1", {"a1": 1}, [[["a1"]]], [1.5], print, np.array(-3), -1]
MAZE = km.make_maze(3, "junk")
CALLS = {
    "answer": lambda x: km.check(x, MAZE),
    "level": lambda x: km.check("a1", x),
    "animated": lambda x: km.animate(x, "a1"),
    "squares": lambda x: km.animate(MAZE, [x]),
    "square": MAZE.neighbours,
    "moves": lambda x: MAZE.after(x),
    "solve": km.solve,
    "hint": km.hint,
    "encode": km.encode,
    "decode": km.decode,
    "file": km.read_file,
    "size": lambda x: km.make_tour([] if x is None else x),  # None asks for the usual size.
    "holes": lambda x: km.make_tour(holes=[x]),
    "generator": lambda x: km.make_maze(generator=x),
    "keys": lambda x: km.make_maze(keys=x),
    "grid": lambda x: km.make_maze(grid=x),
    "grade": lambda x: km.make_puzzle_board(grade=x),
    "guards": lambda x: km.make_knight_maze(guards=x),
    "idea": lambda x: km.make_tactic(idea=x),
}


@pytest.mark.parametrize("call", CALLS)
def test_bad_input_of_any_type_raises_the_one_error(call):
    for junk in [*JUNK, np.array([[0.5, 2]])]:
        with pytest.raises(km.KnightmazeError):
            CALLS[call](junk)


def test_the_example_notebook_runs_and_shows_pictures(tmp_path, monkeypatch):
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    shown = json.loads(subprocess.check_output([sys.executable, "-c", RUN_THE_CELLS, NOTEBOOK]))
    assert {kind for each in shown for kind in each} >= {"image/svg+xml", "text/html"}
    checks = [
        each["text/plain"] for each in shown if each.get("text/plain", "").startswith("Check")
    ]
    assert [each.split("'")[1] for each in checks] == [
        "correct",
        "correct",
        "unfinished",
        "correct",
    ]
