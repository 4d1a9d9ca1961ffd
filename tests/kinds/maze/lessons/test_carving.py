from dataclasses import replace
from itertools import pairwise

import pytest

from knightmaze.core.grid import Grid
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.picture.palette import Ink
from tests.lessons.views import build, frames, head, last, picture


def ways(maze):
    return [len(maze.passages(cell)) for cell in range(maze.grid.count)]


@pytest.mark.parametrize("start", [None, "c4"])
def test_both_mazes_are_the_games_own_and_begin_on_the_same_cell(start):
    lesson = build("carve", "9x6", start, seed="heron", look="lines")
    recipe = MazeRecipe(Grid(9, 6), "heron", origin=start or "a6")
    assert head(lesson.frame(0), 0) == head(lesson.frame(0), 1) == recipe.origin
    for panel, order in enumerate(("fixed", "random")):
        assert (
            bytes(picture(last(lesson), panel).sides) == replace(recipe, order=order).build().sides
        )
    assert (lesson.level(3).recipe, lesson.level(3).puzzle) == (recipe, recipe.build())


def test_the_titles_count_dead_ends_and_junctions():
    lesson = build("carve")
    counts = ways(lesson.level(0).puzzle)
    assert [panel.title for panel in last(lesson).panels] == [
        "Fixed order: 2 dead ends, 0 junctions",
        f"Random order: {counts.count(1)} dead ends, {sum(n > 2 for n in counts)} junctions",
    ]


def test_in_blocks_the_search_digs_two_at_a_time():
    lesson = build("carve", "6x4")
    for before, after in pairwise(frames(lesson)):
        old, new = picture(before, 1), picture(after, 1)
        assert sorted(map(abs, new.grid.step_between(old.piece.cell, new.piece.cell))) == [0, 2]
        dug = (old.fills == Ink.WALL).sum() - (new.fills == Ink.WALL).sum()
        assert dug == (2 if "Random digs" in after.caption else 0)
    assert picture(last(lesson), 1).grid == Grid(13, 9)


def test_a_click_on_a_block_starts_in_its_cell():
    lesson = build("carve", "6x4")
    assert lesson.click(1, Grid(13, 9).cell(5, 3))[1].start == Grid(6, 4).cell(2, 1)
    assert lesson.click(0, 13 * 9 - 1)[1].start == 6 * 4 - 1
