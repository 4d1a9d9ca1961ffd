"""A knight maze on paper."""

from itertools import count
from typing import cast

import numpy as np

from knightmaze.formats.printing.styles import Cells, Style, highlight, is_fine, wanted
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, SINKING
from knightmaze.kinds.knight_maze.model.paint import thing_marks
from knightmaze.kinds.knight_maze.model.rules import Crossing, Stones
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.painters import CORNER, numbered
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def _instructions(stones: Stones, given: Cells) -> list[str]:
    guards = stones.placed(GUARDS).values()
    jump = (
        tr("Jump from the white knight to the flag by knight’s moves, landing only on stones.")
        if guards
        else tr("Jump from the knight to the flag by knight’s moves, landing only on stones.")
    )
    return wanted(
        (True, jump),
        *((True, tr(mechanic.sentence)) for mechanic in stones.mechanics),
        (guards and not stones.hidden, tr("Crosses mark what is attacked now.")),
        ("p" in guards, tr("Pawns attack downwards.")),
    )


def _picture(stones: Stones, given: Cells, answer: Cells) -> Picture:
    grid, path = stones.grid, answer or given
    fills = np.full(grid.count, Ink.FLOOR, np.uint8)
    fills[list(stones.stones)] = Ink.DARK
    crossing = cast(Crossing, stones.replay(given))
    knight = crossing.path[-1]
    fills[[cell for cell in crossing.barred(SINKING) if cell != knight]] = Ink.FLOOR
    attacked = crossing.barred(GUARDS) if crossing.shows_attacks and not answer else []
    picture = Picture(grid, fills, labelled=True, rounded=not is_fine(grid), place=Place.POND)
    picture.marks = [
        *thing_marks(crossing.left(), attacked, stones.exit),
        *_own_knight(stones, knight),
    ]
    highlight(fills, grid, picture.marks)
    if path:
        picture.lines.append(Line.through(path, Ink.PATH, 0.05))
        picture.numbers = numbered(grid, path, count())
        picture.numbers[[knight, stones.exit, *crossing.left()]] = NO_NUMBER
        picture.marks += [
            Mark(cell, Icon.DISC, Ink.LIGHT, 0.4, str(path.index(cell)), _free_corner(stones, cell))
            for cell in crossing.left()
            if cell in path
        ]
    return picture


def _own_knight(stones: Stones, cell: int) -> list[Mark]:
    """Guards are black, and one may be a knight."""
    if not stones.placed(GUARDS):
        return [Mark(cell, Icon.KNIGHT, Ink.PIECE, 0.68)]
    return [Mark(cell, Icon.DISC, Ink.PIECE, 0.84), Mark(cell, Icon.KNIGHT, Ink.LIGHT, 0.58)]


def _free_corner(stones: Stones, cell: int) -> tuple[float, float]:
    """Where a thing stands on the exit, the flag has the usual one."""
    right, down = CORNER
    return (-right, down) if cell == stones.exit else CORNER


def _summary(stones: Stones, answer: Cells) -> str:
    if len({*answer}) < len(answer):  # The numbers cannot show a stone that is landed on twice.
        return " ".join(stones.spell(answer))
    start = stones.grid.name(stones.start)
    return tr("Jumps from {start} to the flag: {jumps:,}.", start=start, jumps=len(answer) - 1)


def _roomy_mm(stones: Stones) -> float:
    """Pieces have to be told apart, and the smallest mazes are for small hands."""
    return 9 if stones.things or stones.grid.count <= 36 else 5.5


STYLE = Style(_instructions, _picture, _summary, _roomy_mm)
