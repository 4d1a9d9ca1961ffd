"""Shorthand for the tiled mazes' tests."""

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.lessons.mazes import GRIDS
from knightmaze.kinds.maze.model.recipe import TiledRecipe

every_grid = pytest.mark.parametrize("grid", list(GRIDS)[1:])


def level_on(grid, size="9x7", seed="otter", **options):
    tiling, weave = GRIDS[grid]
    return Level.make(TiledRecipe(Grid.parse(size), seed, tiling=tiling, weave=weave, **options))


def flags(grid):
    tiling, weave = GRIDS[grid]
    return f"--grid {tiling}" + " --weave" * weave
