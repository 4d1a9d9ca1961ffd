import numpy as np
import pytest

from knightmaze.core.grid import DOWN, RIGHT, Grid
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.model import Picture, view
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.picture.raster import rasterise, render
from knightmaze.picture.shapes import Box
from knightmaze.play.kinds import paint, solve

DARK = PALETTES["dark"]


def sampler(picture, size):
    """The colour drawn at an offset from a cell's centre."""
    drawing = Drawing.centred(picture, DARK, Box(0, 0, size, size), 1)
    image = rasterise(drawing.shapes(), (size, size), DARK[Ink.BACKGROUND])

    def at(cell, right=0.0, down=0.0):
        x, y = picture.grid.locate(cell)
        x, y = (x + 0.5 + right) * drawing.cell, (y + 0.5 + down) * drawing.cell
        return image.getpixel((int(drawing.origin[0] + x), int(drawing.origin[1] + y)))

    return at


@pytest.mark.parametrize("grid", [Grid(9, 5), Grid(120, 100)], ids=["few walls", "many walls"])
def test_a_wall_is_drawn_exactly_where_there_is_one(grid):
    maze = MazeRecipe(grid, "otter", generator="kruskal").build()
    at = sampler(Picture(grid, sides=view(maze.sides)), 1300)
    for cell, sides in enumerate(maze.sides):
        assert at(cell, right=0.5) == DARK[Ink.FLOOR if sides & RIGHT else Ink.WALL]
        assert at(cell, down=0.5) == DARK[Ink.FLOOR if sides & DOWN else Ink.WALL]


def test_the_trail_covers_the_way_and_nothing_else():
    maze = MazeRecipe(Grid(8, 6), "otter").build()
    way = solve(maze).path
    at = sampler(paint(maze.replay(way[:-1])), 400)
    assert {cell for cell in range(48) if at(cell) == DARK[Ink.TRAIL]} == set(way[:-2])
    assert at(way[-2]) == DARK[Ink.ACCENT]


def test_fog_shows_nothing_of_what_has_not_been_seen():
    walk = MazeRecipe(Grid(8, 6), "otter", fog=True).build().begin()
    at = sampler(paint(walk), 400)
    unseen = [cell for cell in range(40) if cell % 8 < 7 and not any(walk.light[cell : cell + 2])]
    assert {at(cell, right=0.5) for cell in unseen} == {DARK[Ink.FOG]}


@pytest.mark.parametrize("size", [1, 7, (90, 30)])
def test_a_big_maze_fits_any_size(size):
    picture = paint(MazeRecipe(Grid(100, 80), "otter").build().begin())
    image = np.asarray(render(picture, DARK, size))
    assert image.shape[1::-1] == (size if isinstance(size, tuple) else (size, size))
    assert size == 1 or (image != DARK[Ink.BACKGROUND]).any()
