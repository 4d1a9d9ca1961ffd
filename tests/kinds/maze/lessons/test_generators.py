import re
from itertools import pairwise

import numpy as np
import pytest

from knightmaze.core.grid import SIDE_STEPS, SIDES, Grid
from knightmaze.core.search import breadth_first
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from tests.lessons.views import build, fact, frames, head, last, picture

GRID = Grid(11, 8)
SEEDS = pytest.mark.parametrize("seed", ["otter", "heron", "vole"])


def changes(name, seed):
    """For each step, the frames before and after it and the two cells whose wall it changed."""
    for before, after in pairwise(frames(build(name, str(GRID), seed=seed))[:-1]):
        one, other = np.flatnonzero(picture(before).sides != picture(after).sides).tolist()
        yield before, after, (one, other)


def room(frame, cell):
    sides = picture(frame).sides

    def passages(here):
        return GRID.around(
            here, [s for s, bit in zip(SIDE_STEPS, SIDES, strict=True) if sides[here] & bit]
        )

    return {each for each, _ in breadth_first(cell, passages)}


def beside(cells):
    return {to for cell in cells for to in GRID.around(cell, SIDE_STEPS)} - set(cells)


@pytest.mark.parametrize("outline", ["rectangle", "heart"])
@pytest.mark.parametrize("name", [name for name in GENERATORS if name != "dfs"])
def test_a_view_ends_on_the_maze_that_the_game_makes(name, outline):
    lesson = build(name, "15x13", seed="heron", outline=outline)
    maze = MazeRecipe(Grid(15, 13), "heron", generator=name, outline=outline).build()
    assert bytes(picture(last(lesson)).sides) == maze.sides
    assert lesson.level(0).puzzle == maze
    dead_ends = sum(len(maze.passages(cell)) == 1 for cell in range(maze.grid.count))
    assert fact(last(lesson), "Dead ends") == dead_ends


@SEEDS
def test_prims_frontier_is_the_rock_beside_the_maze(seed):
    for _, frame, (cell, _) in changes("prim", seed):
        frontier = beside(room(frame, cell))
        assert {mark.cell for mark in picture(frame).marks} == frontier
        assert fact(frame, "Frontier cells") == len(frontier)


@SEEDS
def test_kruskal_names_the_rooms_that_merge_and_gives_them_one_shade(seed):
    for before, frame, cells in changes("kruskal", seed):
        larger, smaller = sorted((len(room(before, cell)) for cell in cells), reverse=True)
        assert f"of sizes {larger} and {smaller}:" in frame.caption
        assert len(set(picture(frame).fills[list(room(frame, cells[0]))])) == 1


@SEEDS
def test_wilson_says_when_a_walk_meets_the_maze(seed):
    root = picture(build("wilson", str(GRID), seed=seed).frame(0)).piece.cell
    steps_left = 0
    for _, frame, (cell, _) in changes("wilson", seed):
        if promised := re.search(r"takes (\d+) steps", frame.caption):
            assert steps_left == 0
            steps_left = int(promised[1])
        steps_left = max(steps_left - 1, 0)
        assert (
            ("meets the maze" in frame.caption) == (root in room(frame, cell)) == (not steps_left)
        )


@SEEDS
def test_a_hunt_follows_a_dead_end_and_finds_the_first_rock(seed):
    for before, frame, _ in changes("hunt-and-kill", seed):
        here = picture(before).piece.cell
        dug = room(before, here)
        assert ("hunt" in frame.caption) == (beside([here]) <= dug)
        if "hunt" in frame.caption:
            assert head(frame) == GRID.name(min(beside(dug)))


@SEEDS
def test_division_counts_the_rooms_that_it_divides(seed):
    rooms, begun = [(range(GRID.width), range(GRID.height))], 0
    for _, frame, (one, other) in changes("division", seed):
        (x, y), (next_x, next_y) = GRID.locate(one), GRID.locate(other)
        whole = [(xs, ys) for xs, ys in rooms if {x, next_x} <= {*xs} and {y, next_y} <= {*ys}]
        assert ("begin a wall" in frame.caption) == bool(whole)
        for xs, ys in whole:
            begun += 1
            rooms.remove((xs, ys))
            if x < next_x:
                rooms += [(range(xs.start, next_x), ys), (range(next_x, xs.stop), ys)]
            else:
                rooms += [(xs, range(ys.start, next_y)), (xs, range(next_y, ys.stop))]
        assert fact(frame, "Rooms divided") == begun
