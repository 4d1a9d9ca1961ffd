"""The coach's findings, kept up to date for one position, and drawn on the board."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Reason
from knightmaze.core.work import within
from knightmaze.kinds.tour.coach import advise
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.ui.jobs import Slot

if TYPE_CHECKING:
    from knightmaze.ui.app import App

SECONDS = (0.4, 30.0)
"""A quick look shows what it can settle, and a long one goes on with the rest."""
_MOST_BADGES, _MOST_LINKED, _MOST_NAMED = 400, 12, 8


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
        if limits and (advice.undecided or advice.winnable_until is None or _lacks_reason(advice)):
            self._look(path, limits)


def _lacks_reason(advice: Advice) -> bool:
    return advice.answer.verdict == "lost" and not advice.turning_reason


def legend(advice: Advice) -> str:
    if len(advice.counts) <= _MOST_BADGES:
        return tr("A tick marks a safe move, a cross a losing one.")
    return tr("The darkened squares are losing starts.") if advice.losing else ""


def is_lost_earlier(advice: Advice, path: Sequence[int]) -> bool:
    """If so, the present position's reason is not why the losing move lost."""
    until = advice.winnable_until
    return until is not None and bool(advice.safe_instead) and until + 1 < len(path)


def mark_advice(picture: Picture, board: Board, advice: Advice, path: Sequence[int]) -> None:
    reason, until = advice.answer.reason, advice.winnable_until
    if reason:
        if not is_lost_earlier(advice, path):
            mark_reason(picture, board, reason, set(path))
        if until is not None and until < len(path) and advice.safe_instead:
            mark_turning_point(picture, path[until])
    elif len(advice.counts) > _MOST_BADGES:
        _tint(picture, advice.losing, Ink.FADED)
    else:
        for cell in advice.safe:
            picture.marks += _badge(cell, Ink.GOOD, Icon.CHECK)
        for cell in advice.losing:
            picture.marks += _badge(cell, Ink.BAD, Icon.CROSS)


def mark_reason(picture: Picture, board: Board, reason: Reason, visited: set[int]) -> None:
    """The squares to blame, the others that the sentence names, and the jumps left to the first."""
    for cells, ink, icon in (
        (reason.others, Ink.KEY_2, Icon.RING),
        (reason.cells, Ink.BAD, Icon.CROSS),
    ):
        _tint(picture, [cell for cell in cells if cell not in visited], ink)
        for cell in cells[:_MOST_BADGES]:
            mark_ink = Ink.ACCENT if cell in visited else Ink.BACKGROUND
            picture.marks.append(Mark(cell, icon, mark_ink, 0.2, offset=(-0.34, 0.34)))
    if len(reason.cells) <= _MOST_LINKED:
        free = [cell for cell in reason.cells if cell not in visited]
        jumps = [(cell, to) for cell in free for to in board.jumps[cell] if to not in visited]
        picture.lines.append(Line([a for a, _ in jumps], [b for _, b in jumps], Ink.PIECE, 0.03))


def mark_turning_point(picture: Picture, cell: int) -> None:
    if not picture.piece or picture.piece.cell != cell:
        picture.marks.append(Mark(cell, Icon.RING, Ink.BAD, 0.8))
    picture.marks += _badge(cell, Ink.BAD, None)


def _badge(cell: int, ink: Ink, icon: Icon | None) -> list[Mark]:
    """In the square's corner. Without an icon it holds an exclamation mark."""
    rim = Mark(cell, Icon.DISC, Ink.PIECE, 0.38, offset=CORNER)
    face = Mark(cell, Icon.DISC, ink, 0.34, "" if icon else "!", CORNER)
    return (
        [rim, face, Mark(cell, icon, Ink.BACKGROUND, 0.2, offset=CORNER)] if icon else [rim, face]
    )


def _tint(picture: Picture, cells: Iterable[int], ink: Ink) -> None:
    if picture.fills is not None:
        picture.fills[list(cells)] = ink


def safe_sentence(board: Board, cells: Sequence[int]) -> str:
    squares = ", ".join(board.grid.names(cells[:_MOST_NAMED]))
    if len(cells) <= _MOST_NAMED:
        return tr("Safe instead: {squares}.", squares=squares)
    return trn(
        "Safe instead: {squares} and {count:,} more.",
        "Safe instead: {squares} and {count:,} more.",
        len(cells) - _MOST_NAMED,
        squares=squares,
    )
