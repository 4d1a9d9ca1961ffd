"""The coach's findings, kept up to date for one position, and drawn on the board."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.tour.coach import Advice, advise
from knightmaze.tour.rules import Board
from knightmaze.ui.jobs import Slot
from knightmaze.work import within

if TYPE_CHECKING:
    from knightmaze.ui.app import App

SECONDS = (0.4, 30.0)
"""A quick look shows what it can settle, and a long one goes on with the rest."""
_MOST_BADGES = 400


class Adviser:
    def __init__(self, app: "App", board: Board) -> None:
        self.advice: Advice | None = None
        """For the path last asked about, and never for an earlier one."""
        self.search = Slot(app.meanwhile)
        self._board = board
        self._known: tuple[int, ...] = ()

    def ask(self, path: Sequence[int]) -> None:
        self.advice = None
        self._look(tuple(path), SECONDS)

    def forget(self) -> None:
        self.advice = None
        self.search.cancel()

    def _look(self, path: tuple[int, ...], limits: Sequence[float]) -> None:
        board, known = self._board, self._known
        self.search.start(
            lambda pulse: advise(board, path, within(limits[0], pulse), known),
            partial(self._take, path, limits[1:]),
        )

    def _take(self, path: tuple[int, ...], limits: Sequence[float], advice: Advice) -> None:
        self.advice, self._known = advice, advice.answer.path or self._known
        if limits and (advice.undecided or advice.winnable_until is None):
            self._look(path, limits)


def mark_moves(picture: Picture, safe: Sequence[int], losing: Sequence[int]) -> None:
    """A tick or a cross in the corner of each move."""
    for cells, ink, icon in ((safe, Ink.GOOD, Icon.CHECK), (losing, Ink.BAD, Icon.CROSS)):
        if len(safe) + len(losing) > _MOST_BADGES:
            _tint(picture, cells, ink)
            continue
        for cell in cells:
            picture.marks += (
                Mark(cell, Icon.DISC, Ink.PIECE, 0.38, offset=CORNER),
                Mark(cell, Icon.DISC, ink, 0.34, offset=CORNER),
                Mark(cell, icon, Ink.BACKGROUND, 0.2, offset=CORNER),
            )


def mark_advice(picture: Picture, advice: Advice, path: Sequence[int]) -> None:
    reason, until = advice.answer.reason, advice.winnable_until
    if not reason:
        mark_moves(picture, advice.safe, advice.losing)
        return
    _tint(picture, reason.cells, Ink.BAD)
    for cells, icon in ((reason.cells, Icon.FRAME), (reason.others, Icon.RING)):
        picture.marks += (Mark(cell, icon, Ink.PIECE, 0.82) for cell in cells[:_MOST_BADGES])
    if until is not None and until < len(path) and advice.safe_instead:
        mark_turning_point(picture, path[until])


def mark_turning_point(picture: Picture, cell: int) -> None:
    picture.marks += (
        Mark(cell, Icon.RING, Ink.BAD, 0.86),
        Mark(cell, Icon.DISC, Ink.PIECE, 0.4, offset=CORNER),
        Mark(cell, Icon.DISC, Ink.BAD, 0.36, "!", CORNER),
    )


def _tint(picture: Picture, cells: Iterable[int], ink: Ink) -> None:
    if picture.fills is not None:
        picture.fills[list(cells)] = ink


def safe_sentence(board: Board, cells: Sequence[int]) -> str:
    more = f" and {len(cells) - 8:,} more" if len(cells) > 8 else ""
    return f"Safe instead: {', '.join(board.grid.names(cells[:8]))}{more}."
