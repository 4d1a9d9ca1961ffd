"""A maze on paper."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import SIDE_STEPS, SIDES, VOID, Grid, Point
from knightmaze.core.tilings.tiling import NOBODY
from knightmaze.core.trail import WALKED_SHIFT
from knightmaze.formats.printing.styles import Cells, Style, highlight, wanted
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.tiled import TiledMaze
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Gap, Mark, Picture, view
from knightmaze.picture.painters import knight
from knightmaze.picture.palette import KEY_INKS, Ink
from knightmaze.play.kinds import paint

_ARROWS_ACROSS = 44
"""On a finer maze than this, an arrow is longer than a cell."""


def _instructions(maze: BaseMaze, given: Cells) -> list[str]:
    one = len(maze.exits) == 1
    return wanted(
        (one, tr("Find a way from the knight to the flag.")),
        (not one, tr("Find a way from the knight to any flag.")),
        (maze.targets, tr("Collect every treasure on the way.")),
        (maze.doors, tr("To pass a door, first fetch the key with its number.")),
        (maze.bridges, tr("At a bridge go straight on, over it or under it.")),
    )


def _picture(maze: BaseMaze, given: Cells, answer: Cells) -> Picture:
    """With no fog, and with marks that need no colour."""
    picture = replace(paint(replace(maze, fog=False).replay(answer or given)), piece=None)
    here, sides = given[-1] if given else maze.start, view(maze.from_above).copy()
    gaps = {cell: gap for cell in (maze.start, *maze.exits) if (gap := _gap_at(maze, cell))}
    for gap in gaps.values():
        sides[gap.cell] |= gap.side
    marks = list(_marks(maze, here))
    fills = picture.ground()
    highlight(fills, maze.grid, [mark for mark in marks if mark.cell not in gaps])
    if isinstance(maze, Maze) and VOID in maze.sides:
        fills[_bodies(maze) & (fills == Ink.FLOOR)] = Ink.RAISED
    if answer and picture.trail is not None:
        # A side trip for a key is as much a part of the answer as the rest.
        picture.trail = picture.trail >> np.uint16(WALKED_SHIFT)
    marks = [_put_outside(maze, mark, gaps.get(mark.cell)) for mark in marks]
    return replace(picture, fills=fills, sides=sides, marks=marks, gaps=list(gaps.values()))


def _bodies(maze: Maze) -> NDArray[np.bool_]:
    """The cells to tint. Narrow ways stay white, so that the letters they join stand apart."""
    inside = (view(maze.sides) != VOID).reshape(maze.grid.height, -1)
    wide = inside[1:, 1:] & inside[:-1, 1:] & inside[1:, :-1] & inside[:-1, :-1]
    spread = [np.pad(wide, ((y, 1 - y), (x, 1 - x))) for y, x in product((0, 1), repeat=2)]
    bodies = np.array(spread).any(axis=0).ravel()
    for tip in maze.dead_ends():
        bodies[tip] |= bodies[maze.grid.neighbours(tip)].any()
    return np.asarray(bodies)


def _put_outside(maze: BaseMaze, mark: Mark, gap: Gap | None) -> Mark:
    """Beyond its arrow, the knight or the flag can be larger than a cell."""
    if not gap or not all(_is_clear(maze, point) for point in gap.beyond):
        return mark
    (x, y), (to_x, to_y) = maze.grid.centre(mark.cell), gap.beyond[0]
    return replace(mark, size=1.25 * gap.size, offset=(to_x - x, to_y - y))


def _marks(maze: BaseMaze, here: int) -> Iterator[Mark]:
    """All that was there at the beginning, so that an answer shows what it picks up."""
    for number, (cell, ink) in enumerate(zip(maze.keys, KEY_INKS, strict=False), 1):
        yield Mark(cell, Icon.KEY, ink, 0.6, offset=(0, 0.26))
        yield Mark(cell, Icon.DISC, Ink.FLOOR, 0.58, str(number), (0.04, -0.16))
    for number, (cell, ink) in enumerate(zip(maze.doors, KEY_INKS, strict=False), 1):
        yield Mark(cell, Icon.DOOR, ink, 0.78, str(number))
    yield from (Mark(cell, Icon.GEM, Ink.TREASURE, 0.7) for cell in maze.targets)
    yield from (Mark(cell, Icon.EXIT, Ink.PIECE, 0.7) for cell in maze.exits)
    yield knight(here)


def _summary(maze: BaseMaze, answer: Cells) -> str:
    return tr("Steps along the line: {steps:,}.", steps=len(answer) - 1)


def _roomy_mm(maze: BaseMaze) -> float:
    """The number on a key has to be legible, and a ribbon is narrower than its cell."""
    share = 1 if isinstance(maze, Maze) else 1.5 if maze.bridges else 1.1
    return (4.8 if maze.keys else 3.8) * share


def _is_clear(maze: BaseMaze, point: Point) -> bool:
    """Whether the point is outside the maze."""
    cell = maze.grid.cell_at(point)
    return cell is None or (not isinstance(maze, TiledMaze) and maze.sides[cell] == VOID)


def _gap_at(maze: BaseMaze, cell: int) -> Gap | None:
    """Where the outer wall is opened for a way in or out.

    None unless one of its sides looks straight out. A hole in the middle is no way out."""
    width, height = maze.grid.span
    size, (x, y) = max(1, max(width, height) / _ARROWS_ACROSS), maze.grid.centre(cell)
    gaps = []
    for side, middle in _outer_sides(maze, cell):
        far = math.dist(middle, (x, y))
        outwards = (middle[0] - x) / far, (middle[1] - y) / far
        gap = Gap(cell, side, middle, outwards, size, cell == maze.start)
        if all(_is_clear(maze, gap.at((n + 0.5) / size)) for n in range(int(width + height))):
            gaps.append(gap)

    def fitness(gap: Gap) -> tuple[bool, float]:
        """A word is entered from the side. Other mazes have more room above and below."""
        has_room = all(_is_clear(maze, point) for point in gap.beyond)
        return has_room, abs(gap.outwards[width < 2 * height])

    return max(gaps, key=fitness, default=None)


def _outer_sides(maze: BaseMaze, cell: int) -> Iterator[tuple[int, Point]]:
    """The bit and the middle of each side that may face outwards."""
    if not isinstance(maze, TiledMaze):
        x, y = Grid.centre(maze.grid, cell)
        for side, (right, down) in zip(SIDES, SIDE_STEPS, strict=True):
            yield side, (x + right / 2, y + down / 2)
        return
    for side, points in maze.plain.outline(cell).items():
        if maze.plain.across[cell][side] == NOBODY:
            xs, ys = zip(*points, strict=True)
            yield 1 << side, (sum(xs) / len(xs), sum(ys) / len(ys))


STYLE = Style(_instructions, _picture, _summary, _roomy_mm, has_jumps=False)
