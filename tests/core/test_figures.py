"""Symmetry is checked against numpy's turns and flips of a drawing of the figure."""

import random
from collections import Counter
from itertools import pairwise

import numpy as np
import pytest

from knightmaze.core.figures import TourFigure
from knightmaze.core.grid import KNIGHT_STEPS, Grid

QUARTER_TURN = (
    "a1 c2 d4 f5 d6 b5 a3 b1 d2 f1 e3 c4 b6 a4 b2 d1 f2 e4"
    " f6 d5 c3 a2 c1 e2 f4 e6 c5 a6 b4 d3 e1 f3 e5 c6 a5 b3"
)


def by_drawing(grid, path):
    is_closed = len(path) > 2 and path[0] in grid.around(path[-1], KNIGHT_STEPS)
    ink = np.zeros((grid.height * 6, grid.width * 6), bool)
    for ends in pairwise([*path, *path[:1] * is_closed]):
        one, other = (np.array(divmod(end, grid.width)) for end in ends)
        for step in range(7):
            ink[tuple(one * (6 - step) + other * step)] = True
    rows, columns = np.nonzero(ink)
    ink = ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    images = {
        "quarter-turn": [np.rot90(ink)],
        "half-turn": [np.rot90(ink, 2)],
        "mirror": [ink[::-1], ink[:, ::-1], ink.T, np.rot90(ink, 2).T],
    }
    found = (name for name in images if any(np.array_equal(ink, each) for each in images[name]))
    return is_closed, next(found, "")


def walks(grid, path):
    yield path
    for cell in grid.around(path[-1], KNIGHT_STEPS):
        if cell not in path:
            yield from walks(grid, (*path, cell))


def judged(grid, path):
    figure = TourFigure(grid, (tuple(path),))
    assert (figure.is_closed, figure.symmetry) == by_drawing(grid, path), grid.names(path)
    return figure.is_closed, figure.symmetry


def test_every_tour_of_4x3_and_of_any_holes_in_it():
    grid = Grid(4, 3)
    every = (path for start in range(grid.count) for path in walks(grid, (start,)) if path[1:])
    seen = {judged(grid, path) for path in every}
    assert {symmetry for _, symmetry in seen} == {"quarter-turn", "half-turn", "mirror", ""}


@pytest.mark.parametrize("grid", [Grid(6, 6), Grid(7, 4), Grid(3, 8)], ids=str)
def test_tours_of_holed_boards(grid):
    chance, seen = random.Random(1), Counter()
    for _ in range(300):
        path = [chance.randrange(grid.count)]
        for _ in range(chance.randrange(1, 9)):
            free = [cell for cell in grid.around(path[-1], KNIGHT_STEPS) if cell not in path]
            path += chance.sample(free, bool(free))
        seen[judged(grid, path)[1]] += 1
    assert min(seen[each] for each in ("half-turn", "mirror", "")) > 3


def test_a_closed_tour_is_one_figure_from_any_start_and_either_way():
    grid = Grid(6, 6)
    path = grid.squares(QUARTER_TURN)
    ways = [path, path[::-1], path[7:] + path[:7]]
    assert {judged(grid, way) for way in ways} == {(True, "quarter-turn")}
    assert len({TourFigure(grid, (tuple(way),)).strokes for way in ways}) == 1
    assert judged(grid, path[:-1]) == (False, "")
