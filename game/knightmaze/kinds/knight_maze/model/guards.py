"""Black's chess pieces, by their letters in FEN, and the squares that they attack.

A guard can be captured only when no line of attack ends on it. So no capture ever lengthens a line,
and what each guard attacks is fixed for the whole game.
"""

from functools import lru_cache
from typing import NamedTuple

from knightmaze.core.grid import DIAGONAL_STEPS, KNIGHT_STEPS, SIDE_STEPS, Grid, Step
from knightmaze.language import marked
from knightmaze.picture.icons import Icon


class Piece(NamedTuple):
    name: str
    icon: Icon
    steps: tuple[Step, ...]
    slides: bool = False


PIECES = {
    "p": Piece(marked("Pawn"), Icon.PAWN, ((-1, 1), (1, 1))),
    "n": Piece(marked("Knight"), Icon.KNIGHT, KNIGHT_STEPS),
    "b": Piece(marked("Bishop"), Icon.BISHOP, DIAGONAL_STEPS, slides=True),
    "r": Piece(marked("Rook"), Icon.ROOK, SIDE_STEPS, slides=True),
    "q": Piece(marked("Queen"), Icon.QUEEN, SIDE_STEPS + DIAGONAL_STEPS, slides=True),
    "k": Piece(marked("King"), Icon.KING, SIDE_STEPS + DIAGONAL_STEPS),
}


def attacks(grid: Grid, cell: int, letter: str, occupied: int) -> int:
    """As masks. A line crosses water, and ends on the first occupied square."""
    attacked = 0
    for line in _lines(grid, cell, letter):
        for square in line:
            attacked |= square
            if square & occupied:
                break
    return attacked


@lru_cache(maxsize=4096)
def _lines(grid: Grid, cell: int, letter: str) -> list[list[int]]:
    piece = PIECES[letter]
    reach = range(1, max(grid.width, grid.height) if piece.slides else 2)
    return [
        [1 << to for to in grid.around(cell, [(right * far, down * far) for far in reach])]
        for right, down in piece.steps
    ]
