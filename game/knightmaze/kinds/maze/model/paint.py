"""The picture of a walk through a maze."""

import numpy as np

from knightmaze.core.tilings.hexagons import Hexagons
from knightmaze.core.tilings.triangles import Triangles
from knightmaze.core.trail import UNSEEN
from knightmaze.kinds.maze.model.rules import MazeWalk
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture, view
from knightmaze.picture.painters import Shortest, compared, walker
from knightmaze.picture.palette import KEY_INKS, Ink
from knightmaze.picture.places import Place


def paint(walk: MazeWalk) -> Picture:
    maze = walk.puzzle
    items = [Mark(maze.start, Icon.RING, Ink.TRAIL, 0.52)]
    for index, cell in enumerate(maze.keys):
        if not walk.holds(cell):
            items.append(Mark(cell, Icon.KEY, KEY_INKS[index], 0.66, offset=(0, 0.1)))
            items.append(Mark(cell, Icon.DISC, KEY_INKS[index], 0.4, str(index + 1), (0.2, -0.22)))
    for index, cell in enumerate(maze.doors):
        if walk.is_locked(cell):
            items.append(Mark(cell, Icon.DOOR, KEY_INKS[index], 0.78, str(index + 1)))
    if walk.light is not None:
        items = [mark for mark in items if walk.light[mark.cell] != UNSEEN]
    # Goals shine through the fog, or the player would have nothing to aim for.
    goals = [Mark(c, Icon.GEM, Ink.ACCENT_TEXT, 0.66) for c in maze.targets if not walk.holds(c)]
    exit_ink = Ink.MUTED if walk.targets_left else Ink.GOOD
    goals += [Mark(cell, Icon.EXIT, exit_ink, 0.64) for cell in maze.exits]
    place = Place.GLACIER if isinstance(maze.grid, Hexagons | Triangles) else Place.GARDEN
    return Picture(
        maze.grid,
        sides=view(maze.from_above),
        trail=np.frombuffer(walk.trail, np.uint16),
        light=None if walk.light is None else view(walk.light)[: maze.grid.places],
        marks=items + goals,
        piece=walker(walk.path[-1]),
        place=Place.NIGHT if maze.fog else Place.KEEP if maze.keys or maze.bridges else place,
    )


def paint_won(walk: MazeWalk, shortest: Shortest) -> Picture:
    width = 0.26 if isinstance(walk.puzzle, Maze) else 0.24
    return compared(paint(walk), walk.path, shortest(), width)
