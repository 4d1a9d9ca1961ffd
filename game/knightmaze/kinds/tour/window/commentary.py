"""What a replay says about each move of a tour."""

import math
from collections.abc import Sequence
from functools import partial
from typing import cast

from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import within
from knightmaze.kinds.tour.model.coach import TurningPoint, advise, turning_point
from knightmaze.kinds.tour.model.exact.graph import name_squares
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.window.analyst import is_lost_earlier, mark_advice, mark_turning_point
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.app import App
from knightmaze.ui.boards.commentary import Commentary
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.kit import Kit

_QUICK_LOOK = 0.4
"""Seconds after which it shows what it has settled, and goes on with the rest."""


class TourCommentary(Commentary):
    def __init__(self, app: App, puzzle: Puzzle, path: Sequence[int]) -> None:
        super().__init__(app, puzzle, path)
        self._board = cast(Board, puzzle)
        self._advising, self._search = Slot(app.meanwhile), Slot(app.meanwhile)
        self._advice: Advice | None = None
        self._known: tuple[int, ...] = ()
        self._turn: TurningPoint | None = None
        self._search.start(partial(turning_point, self._board, path), self._found)

    def _found(self, turn: TurningPoint) -> None:
        self._turn = turn
        if turn.winnable_until != len(self._path):
            self.turning_step = turn.winnable_until

    def show(self, step: int) -> None:
        super().show(step)
        self._advice = None
        self._look(_QUICK_LOOK)

    def _look(self, seconds: float) -> None:
        board, path, known = self._board, self._path[: self._step + 1], self._known
        self._advising.start(
            lambda pulse: advise(board, path, within(seconds, pulse), known), self._take
        )

    def _take(self, advice: Advice) -> None:
        self._advice, self._known = advice, advice.answer.path or self._known
        if advice.is_cut_short:
            self._look(math.inf)

    def caption(self) -> str:
        step, advice = self._step, self._advice
        move = {"number": step + 1, "square": self._board.grid.name(self._path[step])}
        if step == self.turning_step and self._turn and self._turn.safe_instead:
            return tr("Move {number:,}, {square}. This is the turning point.", **move)
        if not advice or advice.answer.reason:
            return tr("Move {number:,}, {square}.", **move)
        if advice.losing and not advice.undecided:
            return tr(
                "Move {number:,}, {square}. Safe next moves: {safe} of {all}.",
                safe=len(advice.safe),
                all=len(advice.counts),
                **move,
            )
        return " ".join([tr("Move {number:,}, {square}.", **move), advice.sentence])

    def decorate(self, picture: Picture) -> None:
        if self._advice:
            mark_advice(picture, self._board, self._advice, self._path[: self._step + 1])
        if self.turning_step is not None and self.turning_step <= self._step:
            mark_turning_point(picture, self._path[self.turning_step])

    def draw_notes(self, kit: Kit, space: Space) -> None:
        step, turn, advice = self.turning_step, self._turn, self._advice
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for the turning point."), job)
        elif turn and step is None:
            kit.note(space, tr("Every move kept the tour alive."), Ink.GOOD, Icon.CHECK)
        elif turn and step is not None and turn.safe_instead:
            move = {"number": step + 1, "square": self._board.grid.name(self._path[step])}
            lost = tr("Move {number:,}, {square}, lost the tour.", **move)
            kit.note(space, lost, Ink.BAD, Icon.CROSS)
            safe = name_squares(self._board.grid, turn.safe_instead)
            kit.note(space, tr("Safe instead: {squares}.", squares=safe))
        elif turn:
            kit.note(space, tr("This board had no tour to lose."))
        shown = self._path[: self._step + 1]
        if advice and advice.answer.reason and not is_lost_earlier(advice, shown):
            kit.note(space, advice.answer.reason.sentence, Ink.MUTED)

    def close(self) -> None:
        self._search.cancel()
        self._advising.cancel()
