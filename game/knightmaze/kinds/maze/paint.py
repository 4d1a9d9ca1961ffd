"""The picture of a walk through a maze."""

from knightmaze.core.tracks import UNSEEN
from knightmaze.kinds.maze.base import BaseWalk
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture, view
from knightmaze.picture.painters import Shortest, compared, walker
from knightmaze.picture.palette import KEY_INKS, Ink
from knightmaze.picture.places import Place


def paint(walk: BaseWalk) -> Picture:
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
    goals = [Mark(c, Icon.STAR, Ink.ACCENT_TEXT, 0.66) for c in maze.targets if not walk.holds(c)]
    exit_ink = Ink.MUTED if walk.targets_left else Ink.GOOD
    goals += [Mark(cell, Icon.EXIT, exit_ink, 0.64) for cell in maze.exits]
    return Picture(
        maze.grid,
        sides=view(maze.sides),
        trail=view(walk.trail),
        light=None if walk.light is None else view(walk.light),
        marks=items + goals,
        piece=walker(walk.path[-1]),
        place=Place.NIGHT if maze.fog else Place.KEEP if maze.keys else Place.GARDEN,
    )


def keepsake(walk: BaseWalk, shortest: Shortest) -> Picture:
    return compared(paint(walk), walk.path, shortest(), 0.26)
