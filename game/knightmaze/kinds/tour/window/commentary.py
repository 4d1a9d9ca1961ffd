"""What a replay says about each move of a tour."""

from collections.abc import Sequence
from functools import partial
from typing import cast

from knightmaze.core.puzzle import Puzzle
from knightmaze.kinds.tour.model.coach import TurningPoint, turning_point
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.window.analyst import TourAnalyst
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.app import App
from knightmaze.ui.boards.commentary import Commentary
from knightmaze.ui.coaching.advice import (
    Adviser,
    is_lost_earlier,
    mark_advice,
    mark_turning_point,
    safe_sentence,
)
from knightmaze.ui.coaching.loss import Loss
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.kit import Kit


class TourCommentary(Commentary):
    def __init__(self, app: App, puzzle: Puzzle, path: Sequence[int]) -> None:
        super().__init__(app, puzzle, path)
        self._board = cast(Board, puzzle)
        self._analyst = TourAnalyst(puzzle)
        self._adviser, self._search = Adviser(app, self._analyst), Slot(app.meanwhile)
        self._turn: TurningPoint | None = None
        self._search.start(partial(turning_point, self._board, path), self._found)

    def _found(self, turn: TurningPoint) -> None:
        self._turn = turn
        if turn.winnable_until != len(self._path):
            self.turning_step = turn.winnable_until

    def show(self, step: int) -> None:
        super().show(step)
        self._adviser.ask(self._path[: step + 1])

    def caption(self) -> str:
        step, advice = self._step, self._adviser.advice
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
        if self._adviser.advice:
            mark_advice(picture, self._analyst, self._adviser.advice, self._path[: self._step + 1])
        elif self.turning_step is not None and self.turning_step <= self._step:
            mark_turning_point(picture, self._path[self.turning_step])

    def draw_aside(self, kit: Kit, stage: Space) -> None:
        step, turn = self.turning_step, self._turn
        if turn and turn.reason and turn.safe_instead and step is not None and step < self._step:
            Loss(self._analyst, tuple(self._path[: step + 1]), turn.reason).draw(kit, stage)

    def draw_notes(self, kit: Kit, space: Space) -> None:
        step, turn, advice = self.turning_step, self._turn, self._adviser.advice
        if job := self._search.slow:
            kit.waiting(space, tr("Looking for the turning point."), job)
        elif turn and step is None:
            kit.note(space, tr("Every move kept the tour alive."), Ink.GOOD, Icon.CHECK)
        elif turn and step is not None and turn.safe_instead:
            move = {"number": step + 1, "square": self._board.grid.name(self._path[step])}
            lost = tr("Move {number:,}, {square}, lost the tour.", **move)
            kit.note(space, lost, Ink.BAD, Icon.CROSS)
            kit.note(space, safe_sentence(self._board, turn.safe_instead))
        elif turn:
            kit.note(space, tr("This board had no tour to lose."))
        shown = self._path[: self._step + 1]
        if advice and advice.answer.reason and not is_lost_earlier(advice, shown):
            kit.note(space, advice.answer.reason.sentence, Ink.MUTED)

    def close(self) -> None:
        self._search.cancel()
        self._adviser.forget()
