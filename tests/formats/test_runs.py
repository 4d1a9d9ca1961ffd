"""Answers that are a flat run of numbers."""

import pytest

import knightmaze as km
from knightmaze.formats.judging import judge
from knightmaze.formats.read import examine
from knightmaze.formats.read.source import Hints
from knightmaze.play import codes
from knightmaze.play.kinds import solve
from tests.formats.samples import BLOCKS

SPELLINGS = {
    "cells": lambda cells, width: " ".join(map(str, cells)),
    "a list": lambda cells, width: str([*cells]),
    "from 1": lambda cells, width: "Path: " + " -> ".join(str(cell + 1) for cell in cells),
    "counted": lambda cells, width: "\n".join(map(str, [len(cells), *cells])),
    "pairs": lambda cells, width: " ".join(f"{x // width} {x % width}" for x in cells),
    "x,y": lambda cells, width: ",".join(f"{x % width + 1},{x // width + 1}" for x in cells),
}
LEVELS = [km.make_tour("6x5"), km.make_maze("7x5", "flat"), km.make_knight_maze(10, "flat")]


def solved(level):
    level = codes.decode(km.encode(level))
    return level, solve(level.puzzle).path


@pytest.mark.parametrize("level", LEVELS, ids=repr)
@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_run_is_read_in_the_way_that_fits(level, spelling):
    level, path = solved(level)
    right, short, slipped = (
        judge(SPELLINGS[spelling](cells, level.puzzle.grid.width), level)
        for cells in (path, path[:-1], path[:4] + path[5:])
    )
    assert (right.result, right.written) == ("correct", path) and right.assumed
    assert (short.result, slipped.result, slipped.bad_move) == ("unfinished", "illegal", 5)


def test_a_tour_may_be_its_grid_on_one_line_or_its_cells_in_rows():
    level, path = solved(LEVELS[0])
    numbers = " ".join(str(path.index(cell) + 1) for cell in range(30))
    rows = "\n".join(" ".join(map(str, path[at : at + 6])) for at in range(0, 30, 6))
    assert judge(numbers, level).written == judge(rows, level).written == path


def test_working_and_numbers_that_fit_nothing_are_no_answer():
    level, path = solved(LEVELS[1])
    run = " ".join(map(str, path))
    assert judge(f"Visited: {run}", level).result == "unreadable"
    assert judge("Primes: 2 3 5 7 11 13 17 19", level).result == "unreadable"
    assert judge(f"{run}\nPath: a5 c3 d3", level).result == "illegal"


def test_a_wrong_way_is_read_in_the_squares_of_the_drawing_that_was_set():
    reading = examine(BLOCKS)
    for text in ("(1, 1) (1, 2) (1, 3)", "1 1 1 2 1 3 1 4"):
        found = judge(text, reading.level, Hints(gaps=reading.gaps))
        assert "two to a step" in found.assumed[-1]
