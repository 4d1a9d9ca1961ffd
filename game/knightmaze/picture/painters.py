"""What the kinds' painters share: the chessboard, the pieces, and a hint's evidence."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import Grid
from knightmaze.core.hints import HintStage
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Bytes, Line, Mark, Picture
from knightmaze.picture.palette import THREAD_INKS, Ink

Shortest = Callable[[], Sequence[int]]
"""Finds the log of the best finish, for a `paint_won` that wants it."""

CORNER = (0.3, -0.3)
"""The offset of a small mark that must not hide the cell's number."""


@lru_cache(maxsize=32)
def _chequered(grid: Grid) -> Bytes:
    rows, columns = np.divmod(np.arange(grid.count), grid.width)
    return np.where((columns + grid.height - rows) % 2, Ink.DARK, Ink.LIGHT).astype(np.uint8)


def squares(grid: Grid, visited: Sequence[int] = (), holes: Collection[int] = ()) -> Bytes:
    """The fills of a chessboard on which some squares have been visited."""
    fills = _chequered(grid).copy()
    fills[np.asarray(visited, np.intp)] += Ink.VISITED_LIGHT - Ink.LIGHT
    fills[list(holes)] = Ink.BACKGROUND
    return fills


def numbered(grid: Grid, cells: Collection[int], numbers: Iterable[int]) -> NDArray[np.int32]:
    """A picture's `numbers`, with the first of these on the first of the cells, and so on."""
    found = np.full(grid.count, NO_NUMBER, np.int32)
    found[list(cells)] = np.fromiter(numbers, np.int32, len(cells))
    return found


def knight(cell: int) -> Mark:
    return Mark(cell, Icon.KNIGHT, Ink.PIECE, 0.76)


def walker(cell: int) -> Mark:
    return Mark(cell, Icon.DISC, Ink.ACCENT, 0.58)


def tour_figure(grid: Grid, holes: Collection[int], ways: Sequence[Sequence[int]]) -> Picture:
    """A finished tour as a line for each knight, with no numbers. A closed one ends on a start."""
    picture = Picture(grid, squares(grid, [*{cell for way in ways for cell in way}], holes))
    is_open = all(ways[0][-1] != way[0] for way in ways)
    for way, ink in zip(ways, THREAD_INKS, strict=False):
        picture.lines.append(Line.through(way, ink, 0.085))
        if is_open:
            picture.marks.append(Mark(way[0], Icon.DISC, ink, 0.3))
            picture.marks.append(Mark(way[-1], Icon.DISC, Ink.PAPER_LIGHT, 0.3))
    return picture


def compared(
    picture: Picture, taken: Sequence[int], shortest: Sequence[int], width: float
) -> Picture:
    """The way that was taken as a ribbon, and any shorter one dotted over it. Any fog lifts."""
    passages = {(min(step), max(step)): step for step in pairwise(taken)}.values()
    ribbon = Line.between(passages, Ink.TRAIL, width)
    beads = [
        Line(shortest[:-1], shortest[1:], ink, width * share, dotted=True)
        for ink, share in ((Ink.PIECE, 0.62), (Ink.PAPER_LIGHT, 0.4))
        if len(shortest) < len(taken)
    ]
    return replace(picture, trail=None, light=None, labelled=False, lines=[ribbon, *beads])


def light_up(picture: Picture, stage: HintStage) -> None:
    """Each colour has a shape too, so that nothing rests on telling colours apart."""
    if picture.sides is None:
        picture.fills = fills = picture.ground()
        fills[list(stage.evidence)] = Ink.WASH_EVIDENCE
        fills[[] if stage.keeps_colours else list(stage.squares)] = Ink.WASH_LOOK
        fills[list(stage.wrong)] = Ink.WASH_WRONG
    for ink, edge in ((Ink.PIECE, 0.07), (Ink.ACCENT, 0)):
        picture.lines.append(Line.through(stage.way, ink, 0.08 + edge))
        picture.marks += (Mark(cell, Icon.RING, ink, 0.76 + edge) for cell in stage.way[-1:])
    picture.lines.append(Line.between(stage.wrong_jumps, Ink.PENCIL_RED, 0.045))
    picture.lines.append(Line.between(stage.jumps, Ink.PIECE, 0.045))
    picture.marks += (Mark(cell, Icon.FRAME, Ink.PIECE, 0.96) for cell in stage.squares)
    if stage.keeps_colours:
        picture.marks += (Mark(cell, Icon.FRAME, Ink.ACCENT, 0.87) for cell in stage.squares)
    picture.marks += (wrong_mark(cell) for cell in stage.wrong)


def wrong_mark(cell: int) -> Mark:
    return Mark(cell, Icon.CROSS, Ink.PENCIL_RED, 0.22, offset=(0.32, -0.32))
