"""The coach's ladder, alike in the window and the terminal: each asking climbs one rung."""

from typing import get_args

from knightmaze.core.hints import HintStage, Idea, Rung, StagedHint
from knightmaze.play.attempt import Attempt

_height = get_args(Rung).index


class Ladder:
    """Whoever asks calls `aim`, finds the position's hint if there is none yet, and `climb`s."""

    def __init__(self, attempt: Attempt, *, is_scored: bool) -> None:
        """Where no stars are kept, there is no cost to speak of."""
        self._attempt, self._is_scored = attempt, is_scored
        self.hint: StagedHint | None = None
        self.offered: Rung | None = None
        """One that was asked for, and of which only the cost has been said."""

    @property
    def _told(self) -> tuple[HintStage, ...]:
        return self.hint.stages[: self._attempt.rung] if self.hint else ()

    @property
    def stage(self) -> HintStage | None:
        return next(reversed(self._told), None)

    @property
    def idea(self) -> Idea | None:
        """Once a stage has named it."""
        is_named = any(stage.name == "idea" for stage in self._told)
        return self.hint.idea if self.hint and is_named else None

    @property
    def next_rung(self) -> Rung | None:
        """None at the top, where asking again carries the hint out."""
        if not self.hint:
            return "verdict"
        return next((stage.name for stage in self.hint.stages[self._attempt.rung :]), None)

    @property
    def cost(self) -> str:
        """Of asking again, if that would cost a star. It must be shown beside the stage."""
        rung = self.offered or (self.next_rung if self.stage else None)
        return self._attempt.cost_of(rung) if rung and self._is_scored else ""

    def aim(self, least: Rung = "verdict") -> Rung | None:
        """The rung to climb to, or None if its cost has to be said first."""
        # Whoever is stuck knows the verdict.
        floor: Rung = "where" if self._attempt.position.stuck else "verdict"
        rung = max(least, floor, self.next_rung or floor, key=_height)
        if not self._is_scored or self._attempt.cost_of(rung) in ("", self.cost):
            return rung
        self.offered = rung
        return None

    def climb(self, hint: StagedHint, rung: Rung) -> HintStage:
        """As high as the hint goes without passing that rung."""
        stages = [stage for stage in hint.stages if _height(stage.name) <= _height(rung)]
        self.hint, self.offered, self._attempt.rung = hint, None, len(stages)
        self._attempt.use(stages[-1].name)
        return stages[-1]

    def put_away(self) -> None:
        self.hint, self.offered, self._attempt.rung = None, None, 0
