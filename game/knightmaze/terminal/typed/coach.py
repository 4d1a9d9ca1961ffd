"""The coach's ladder, told a line at a time."""

from typing import Any

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.hints import Rung, StagedHint
from knightmaze.core.work import OutOfTime
from knightmaze.formats.write.report import OUT_OF_TIME
from knightmaze.play import rungs
from knightmaze.play.ladder import Ladder
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import TIME_LIMIT
from knightmaze.terminal.typed.guide import Guide


class TypedCoach(Ladder):
    def __init__(self, guide: Guide[Any], *, is_scored: bool) -> None:
        super().__init__(guide.attempt, is_scored=is_scored)
        self._guide = guide

    def ask(self, least: Rung = "verdict") -> list[str]:
        if self._attempt.rung:
            self.hint = self._found()
        if self.hint and not self.next_rung:
            return self._carry_out(self.hint)
        return self.tell(rung) if (rung := self.aim(least)) else self.warning()

    def warning(self) -> list[str]:
        return [f"{self.cost} Type it again to go on."]

    def tell(self, rung: Rung) -> list[str]:
        """Whatever it costs."""
        stage = self.climb(hint := self._found(), rung)
        is_drawn = stage.name == "move" and self._attempt.level.puzzle.hint_gives == "move"
        text = self._guide.advice(hint.moves) if is_drawn and hint.moves else stage.text
        if self.next_rung:
            return [text, f"Type coach for more. {self.cost}".strip()]
        deed = "play it" if hint.back_to is None else "go back"
        return [text] + [f"Type coach to {deed}."] * hint.can_be_done

    def go_back(self) -> list[str]:
        """To just before the move that lost. If none has, it gives no more than the verdict."""
        if not self.aim("move"):
            return self.warning()
        if (hint := self._found()).back_to is None:
            return self.tell("verdict")
        return self.tell("move")[:1] + self._carry_out(hint)

    def _carry_out(self, hint: StagedHint) -> list[str]:
        self.put_away()
        if hint.back_to is not None:
            self._attempt.go_back_to(hint.back_to)
        self._attempt.play(hint.moves)
        return [] if hint.can_be_done else self.ask()

    def _found(self) -> StagedHint:
        position = self._attempt.position
        with progress("Thinking", TIME_LIMIT) as pulse:
            try:
                return self.hint or rungs.hint(position.puzzle, position.log, pulse)
            except OutOfTime:
                raise KnightmazeError(OUT_OF_TIME.sentence) from None
