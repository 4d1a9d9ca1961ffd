"""The coach's findings, kept up to date for one position, and drawn on the board."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import partial

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Puzzle, Reason
from knightmaze.core.work import Pulse, within
from knightmaze.language import tr, trn
from knightmaze.language.phrases import listed
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import CORNER
from knightmaze.picture.palette import Ink
from knightmaze.play import kinds
from knightmaze.ui.app import App
from knightmaze.ui.jobs import Slot

QUICK_LOOK = 0.4
"""Seconds after which the coach shows what it has settled, and goes on with the rest."""
_MOST_BADGES, _MOST_NAMED = 400, 8


class Analyst:
    """A walk as the coach sees it. A kind may know a quicker search, or draw its reasons better."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle

    def advise(self, path: Sequence[int], pulse: Pulse, known: Sequence[int]) -> Advice:
        """`known` is a winning path that was found earlier."""
        return kinds.advise(self.puzzle, path, pulse)

    def number(self, path: Sequence[int]) -> int:
        """What the player calls its last move."""
        return self.puzzle.length(path)

    def way_back(self, path: Sequence[int]) -> str:
        """The label of the button that goes back to its end."""
        if number := self.number(path):
            return tr("Go back to move {number:,}", number=number)
        return tr("Go back to the start") if path else tr("Choose another start")

    def mark_reason(self, picture: Picture, reason: Reason, path: Sequence[int]) -> None:
        """The squares to blame, and the others that the sentence speaks of."""
        for cells, ink in ((reason.others, Ink.PENCIL), (reason.cells, Ink.PENCIL_RED)):
            picture.marks += [Mark(cell, Icon.FRAME, ink, 0.9) for cell in cells[:_MOST_BADGES]]


class Adviser:
    def __init__(
        self, app: App, analyst: Analyst, heard: Callable[[Advice], None] = lambda advice: None
    ) -> None:
        self.advice: Advice | None = None
        """For the path last asked about, and never for an earlier one."""
        self.search = Slot(app.meanwhile)
        self._analyst, self._heard = analyst, heard
        self._known: tuple[int, ...] = ()

    def ask(self, path: Sequence[int]) -> None:
        self.advice = None
        self._look(tuple(path), QUICK_LOOK)

    def forget(self) -> None:
        self.advice = None
        self.search.cancel()

    def _look(self, path: tuple[int, ...], seconds: float) -> None:
        analyst, known = self._analyst, self._known
        self.search.start(
            lambda pulse: analyst.advise(path, within(seconds, pulse), known),
            partial(self._take, path),
        )

    def _take(self, path: tuple[int, ...], advice: Advice) -> None:
        self.advice, self._known = advice, advice.answer.path or self._known
        self._heard(advice)
        if advice.is_cut_short:
            self._look(path, math.inf)  # The player's next move stops it.


def legend(advice: Advice) -> str:
    if len(advice.counts) <= _MOST_BADGES:
        return tr("A tick marks a safe move, a cross a losing one.")
    return tr("The darkened squares are losing starts.") if advice.losing else ""


def is_lost_earlier(advice: Advice, path: Sequence[int]) -> bool:
    """If so, the present position's reason is not why the losing move lost."""
    until = advice.winnable_until
    return until is not None and bool(advice.safe_instead) and until + 1 < len(path)


def mark_advice(picture: Picture, analyst: Analyst, advice: Advice, path: Sequence[int]) -> None:
    reason, until = advice.answer.reason, advice.winnable_until
    if reason:
        if not is_lost_earlier(advice, path):
            analyst.mark_reason(picture, reason, path)
        if until is not None and until < len(path) and advice.safe_instead:
            mark_turning_point(picture, path[until])
    elif len(advice.counts) > _MOST_BADGES:
        tint(picture, advice.losing, Ink.FADED)
    else:
        for cell in advice.safe:
            picture.marks += _badge(cell, Ink.GOOD, Icon.CHECK)
        for cell in advice.losing:
            picture.marks += _badge(cell, Ink.BAD, Icon.CROSS)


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


def tint(picture: Picture, cells: Iterable[int], ink: Ink) -> None:
    if picture.fills is not None:
        picture.fills[list(cells)] = ink


def safe_sentence(puzzle: Puzzle, cells: Sequence[int]) -> str:
    squares = listed(puzzle.spell(cells[:_MOST_NAMED]))
    if len(cells) <= _MOST_NAMED:
        return tr("Safe instead: {squares}.", squares=squares)
    return trn(
        "Safe instead: {squares} and {count:,} more.",
        "Safe instead: {squares} and {count:,} more.",
        len(cells) - _MOST_NAMED,
        squares=squares,
    )
