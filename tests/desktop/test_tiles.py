"""The shader works out each tiling's geometry again, so it is held to the tiling's own."""

from itertools import pairwise

import numpy as np
import pytest

from knightmaze.core.tilings.woven import without_bridges
from knightmaze.picture.palette import Ink
from tests.kinds.maze.tiled_mazes import every_grid, level_on

pytestmark = pytest.mark.window


@every_grid
def test_a_passage_is_drawn_where_there_is_one_and_nowhere_else(player, grid):
    player.app.settings["theme"] = "contrast"
    level = level_on(grid, "13x13" if grid == "round" else "8x7", loops=True)
    player.open(level)
    player.draw()
    maze, placement = level.puzzle, player.scene.game.stage.placement
    image, scale = player.screenshot(), player.kit.canvas.scale
    plain, colours = without_bridges(maze.grid), {True: [], False: []}
    marked = {maze.start, *maze.passages(maze.start), *maze.exits}
    for cell in filter(maze.has_room, set(range(plain.count)) - marked):
        for side, points in plain.outline(cell).items():
            if (other := plain.across[cell][side]) not in marked and maze.has_room(other):
                middle = np.mean(list(pairwise(points))[(len(points) - 1) // 2], axis=0)
                pixel = tuple(int(each * scale) for each in placement.to_screen(middle))
                colours[bool(maze.sides[cell] >> side & 1)].append(image.getpixel(pixel))
    floor = np.array(player.app.palette[Ink.FLOOR])
    opened, walled = (abs(np.array(colours[each]) - floor).sum(axis=1) for each in (True, False))
    assert opened.max() < walled.min()
