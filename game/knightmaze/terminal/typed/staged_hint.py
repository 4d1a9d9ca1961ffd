"""A hint in stages, told a line at a time."""

from collections.abc import Callable

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.hints import StagedHint
from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.formats.write.report import OUT_OF_TIME
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Help
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import TIME_LIMIT

UNDECIDED = OUT_OF_TIME.sentence


class TypedHints:
    def __init__(self, attempt: Attempt, word: Help, find: Callable[[Pulse], StagedHint]) -> None:
        """`word` is what the player types for it."""
        self._attempt, self._word, self._find = attempt, word, find
        self._told: tuple[list[int], StagedHint, int] | None = None
        """The log that the hint is for, and how many of its stages have been told."""

    def fresh(self) -> StagedHint | None:
        with progress("Thinking", TIME_LIMIT) as pulse:
            try:
                return self._find(pulse)
            except OutOfTime:
                return None

    def ask(self) -> list[str]:
        attempt, log = self._attempt, list(self._attempt.position.log)
        if attempt.position.won:
            return ["You have finished."]
        if not self._told or self._told[0] != log:
            if not (fresh := self.fresh()):
                raise KnightmazeError(UNDECIDED)
            self._told = log, fresh, 0
        attempt.use(self._word)
        _, hint, told = self._told
        if told == len(hint.stages):
            self._told = None
            if hint.back_to is not None:
                attempt.go_back_to(hint.back_to)
            attempt.play(hint.moves)
            return [] if hint.can_be_done else self.ask()
        self._told = log, hint, told + 1
        onward = f" {self._word.capitalize()} again says more."
        if told + 1 == len(hint.stages):
            onward = f" {self._word.capitalize()} again does it." * hint.can_be_done
        return [hint.stages[told].text + onward]
