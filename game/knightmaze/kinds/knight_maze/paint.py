"""The picture of a crossing."""

import numpy as np

from knightmaze.kinds.knight_maze.rules import Crossing
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import knight, squares
from knightmaze.picture.palette import Ink


def paint(crossing: Crossing) -> Picture:
    puzzle, here = crossing.puzzle, crossing.path[-1]
    fills = np.full(puzzle.grid.count, Ink.FLOOR, np.uint8)
    stones = list(puzzle.stones)
    fills[stones] = squares(puzzle.grid, crossing.path)[stones]
    fills[here] = Ink.ACCENT
    picture = Picture(puzzle.grid, fills, piece=knight(here), labelled=True, rounded=True)
    for odd, ink, width in ((0, Ink.FADED, 0.05), (1, Ink.PATH, 0.08)):
        jumps = [pair for pair, times in crossing.jumps_made.items() if times and times % 2 == odd]
        picture.lines.append(Line([a for a, _ in jumps], [b for _, b in jumps], ink, width))
    if here != puzzle.start:
        picture.marks.append(Mark(puzzle.start, Icon.RING, Ink.PATH, 0.5))
    if here != puzzle.exit:
        picture.marks.append(Mark(puzzle.exit, Icon.EXIT, Ink.PIECE, 0.6))
    return picture
