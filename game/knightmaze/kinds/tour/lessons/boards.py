"""The board that a setup asks for, and pictures of a knight's run over it at any move."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.kinds.tour.model.paint import goals
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr
from knightmaze.lessons.model import Setup
from knightmaze.lessons.timeline import LONGEST_LINE, Flags, Numbers, never, shades
from knightmaze.picture.model import NO_NUMBER, Line, Picture
from knightmaze.picture.painters import knight, squares
from knightmaze.picture.palette import Ink

CHAPTER = marked("The knight")
TAKES = ("start", "holes", "closed")
TAIL = 120
"""How many jumps are drawn on a board where the whole path would be a blur."""


def board_for(setup: Setup) -> Board:
    """A start chosen in Watch overrules the board's own."""
    board = setup.puzzle
    if not isinstance(board, Board):
        return Board(setup.size, setup.holes, setup.closed)
    board.check_alone()
    if setup.start is not None and setup.start in board.holes:
        raise KnightmazeError(
            tr("The start, {square}, is a hole.", square=board.grid.name(setup.start))
        )
    return board if setup.start in (None, board.start) else replace(board, start=None)


def ending(board: Board, path: Sequence[int], won: bool) -> str:
    """What became of a run that has no move left."""
    name, left = board.grid.name(path[-1]), board.square_count - len(path)
    if won and board.closed:
        return tr("A closed tour: every square, once.")
    if won:
        return tr("A complete tour: every square, once.")
    if left:
        return tr(
            "Stuck on {name} after {count:,} of {square_count:,} squares.",
            name=name,
            count=len(path),
            square_count=board.square_count,
        )
    if board.finish is not None and board.finish != path[-1]:
        return tr(
            "Every square is visited, but {square} had to be last.",
            square=board.grid.name(board.finish),
        )
    return tr("Every square is visited, but {name} is no knight's move from the start.", name=name)


class RunPainter:
    """Paints as a tour's `paint` does, without playing the moves one by one."""

    def __init__(self, board: Board, path: Sequence[int]) -> None:
        self.board, self.path = board, path
        self._holes = np.array(sorted(board.holes), np.intp)
        self._cells = np.array(path, np.intp)
        self._times = never(board.grid.count)
        self._times[self._cells] = np.arange(len(path))

    def tour(self, step: int) -> Picture:
        board, path, here = self.board, self.path, self.path[step]
        picture = Picture(board.grid, piece=knight(here), labelled=True)
        picture.fills = fills = squares(board.grid)
        visited = self._cells[: step + 1]
        if board.grid.count <= LONGEST_LINE:
            fills[visited] += Ink.VISITED_LIGHT - Ink.LIGHT
            picture.lines = [Line.through(list(path[: step + 1]), Ink.PATH, 0.05)]
        else:
            fills[visited] = shades(self._times[visited], len(path) - 1)
            picture.lines = [Line.through(path[max(step - TAIL, 0) : step + 1], Ink.PIECE, 0.2)]
        fills[self._holes], fills[here] = Ink.BACKGROUND, Ink.ACCENT
        picture.numbers = np.where(self._times < step, self._times + 1, np.int32(NO_NUMBER))
        picture.marks = goals(board, path[: step + 1])
        if board.closed and step + 1 == board.square_count and path[0] in board.jumps[here]:
            picture.lines.append(Line([here], [path[0]], Ink.PATH, 0.05))
        return picture

    def table(self, step: int) -> Picture:
        """Each unvisited square's count, as a number and as a shade. The next square is lit."""
        free = self._times > step
        free[self._holes] = False
        counts = self._counts(free)
        fills = np.where(free, shades(counts, len(KNIGHT_STEPS)), np.uint8(Ink.FLOOR))
        fills[self._holes], fills[self.path[step]] = Ink.BACKGROUND, Ink.LIGHT
        fills[self._cells[step + 1 : step + 2]] = Ink.ACCENT
        return Picture(
            self.board.grid,
            fills,
            numbers=np.where(free, counts, np.int32(NO_NUMBER)),
            piece=knight(self.path[step]),
            labelled=True,
            rounded=True,
        )

    def _counts(self, free: Flags) -> Numbers:
        width, height = self.board.grid.width, self.board.grid.height
        padded = np.pad(free.reshape(height, width), 2)
        counts = np.zeros((height, width), np.int32)
        for right, down in KNIGHT_STEPS:
            counts += padded[2 + down : 2 + down + height, 2 + right : 2 + right + width]
        return counts.ravel()
