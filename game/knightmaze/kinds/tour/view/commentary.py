"""What a replay says about each move of a tour."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, cast

from knightmaze.core.puzzle import Puzzle
from knightmaze.kinds.tour.coach import TurningPoint, turning_point
from knightmaze.kinds.tour.rules import Board
from knightmaze.kinds.tour.view.advice import (
    Adviser,
    mark_advice,
    mark_turning_point,
    safe_sentence,
)
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.commentary import Commentary
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.widgets.kit import Kit

if TYPE_CHECKING:
    from knightmaze.ui.app import App


class TourCommentary(Commentary):
    def __init__(self, app: "App", puzzle: Puzzle, path: Sequence[int]) -> None:
        super().__init__(app, puzzle, path)
        self._board = cast(Board, puzzle)
        self._adviser, self._search = Adviser(app, self._board), Slot(app.meanwhile)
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
        move = f"Move {step + 1:,}, {self._board.grid.name(self._path[step])}."
        if step == self.turning_step:
            move += " This is the turning point."
        if not advice or advice.answer.reason:
            return move
        if advice.losing:
            return f"{move} Safe next moves: {len(advice.safe)} of {len(advice.counts)}."
        return f"{move} {advice.sentence}"

    def decorate(self, picture: Picture) -> None:
        if self._adviser.advice:
            mark_advice(picture, self._board, self._adviser.advice, self._path[: self._step + 1])
        elif self.turning_step is not None and self.turning_step <= self._step:
            mark_turning_point(picture, self._path[self.turning_step])

    def draw_notes(self, kit: Kit, space: Space) -> None:
        step, turn = self.turning_step, self._turn
        if job := self._search.slow:
            kit.waiting(space, "Looking for the turning point.", job)
        elif turn and step is None:
            kit.note(space, "Every move kept the tour alive.", Ink.GOOD, Icon.CHECK)
        elif turn and step is not None and turn.safe_instead:
            name = self._board.grid.name(self._path[step])
            kit.note(space, f"Move {step + 1:,}, {name}, lost the tour.", Ink.BAD, Icon.CROSS)
            kit.note(space, safe_sentence(self._board, turn.safe_instead))
        elif turn:
            kit.note(space, "This board had no tour to lose.")
        if (advice := self._adviser.advice) and advice.answer.reason:
            kit.note(space, advice.answer.reason.sentence, Ink.MUTED)

    def close(self) -> None:
        self._search.cancel()
        self._adviser.forget()
