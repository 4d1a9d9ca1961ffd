"""A knight maze on paper."""

import numpy as np

from knightmaze.formats.printing.styles import Cells, Style, highlight, is_fine, numbered
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.palette import Ink


def _instructions(stones: Stones, given: Cells) -> list[str]:
    return [tr("Jump from the knight to the flag by knight’s moves, landing only on grey stones.")]


def _picture(stones: Stones, given: Cells, answer: Cells) -> Picture:
    grid, path = stones.grid, answer or given
    fills = np.full(grid.count, Ink.FLOOR, np.uint8)
    fills[list(stones.stones)] = Ink.DARK
    picture = Picture(grid, fills, labelled=True, rounded=not is_fine(grid))
    knight = given[-1] if given else stones.start
    picture.marks = [
        Mark(stones.exit, Icon.EXIT, Ink.PIECE, 0.6),
        Mark(knight, Icon.KNIGHT, Ink.PIECE, 0.68),
    ]
    highlight(fills, grid, picture.marks)
    if path:
        picture.lines.append(Line.through(path, Ink.PATH, 0.05))
        picture.numbers = numbered(grid, path, 0)
        picture.numbers[[knight, stones.exit]] = NO_NUMBER
    return picture


def _summary(stones: Stones, answer: Cells) -> str:
    start = stones.grid.name(stones.start)
    return tr("Jumps from {start} to the flag: {jumps:,}.", start=start, jumps=len(answer) - 1)


STYLE = Style(_instructions, _picture, _summary, lambda stones: 5.5)
