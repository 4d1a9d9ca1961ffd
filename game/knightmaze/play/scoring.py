"""What a finish earns, and which help costs stars.

Stars reward thinking. What teaches the player to read a position is free; what gives a move away
leaves one star; a game that the solver finishes earns none.
"""

from dataclasses import dataclass
from typing import Literal

from knightmaze.core.level import Level

Help = Literal["reading", "hint", "nudge", "coach", "solver"]
"""
reading: shows or names what the player could work out from the board, such as counts.
hint: gives the next move or the way.
nudge: a hint in stages, where the Hint key is for the counts.
coach: tells safe moves from losing ones.
solver: shows the answer.
"""
Aid = Help | Literal["undo"]
MOST_STARS = 3

_ALWAYS_FREE: frozenset[Aid] = frozenset({"reading"})
_FREED_BY_TIPS: tuple[Aid, ...] = "hint", "nudge", "coach", "undo"


@dataclass(frozen=True)
class Result:
    """How a finished attempt went."""

    seconds: float
    moves: int
    assisted: bool
    tidy: bool
    """Near the shortest way or, where every finish is as long as another, without undo."""
    seen: bool = False
    """The solver made the last move. That is no finish: it earns no star, best or streak."""

    @property
    def stars(self) -> int:
        return 0 if self.seen else 1 if self.assisted else 2 + self.tidy


def free_aids(level: Level) -> frozenset[Aid]:
    """Those that cost nothing on this level: a tip never asks for what would cost a star."""
    asked = {each for tip in level.tips for each in (tip.until, *tip.commands)}
    return _ALWAYS_FREE | {aid for aid in _FREED_BY_TIPS if aid in asked}
