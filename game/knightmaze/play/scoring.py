"""What a finish earns.

One star is for finishing, two for not being told a move, and three for doing without the coach
and, where ways differ in length, keeping near the shortest. The solver's finish earns none.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, Self

from knightmaze.core.hints import Rung
from knightmaze.core.level import Level
from knightmaze.language import tr

Help = Rung | Literal["solver", "miss"]
"""A miss is a wrong answer to a puzzle of one move, which tells as much as the coach's verdict."""
MOST_STARS = 3

_SHORT_OF_A_MOVE: frozenset[Help] = frozenset({"miss", "verdict", "where", "idea"})


class Assistance(IntEnum):
    """The store holds these numbers. Before the coach had rungs, all help was 1."""

    NONE = 0
    TOLD = 1
    """A move, or which move lost."""
    ASKED = 2
    """The coach was asked, but for no move."""

    @classmethod
    def of(cls, help_used: Collection[Help]) -> Self:
        """An old save's "hint", "nudge" and "coach" could each show a move, and count as that."""
        return cls(0 if not help_used else 2 if _SHORT_OF_A_MOVE.issuperset(help_used) else 1)

    @property
    def most_stars(self) -> int:
        return (MOST_STARS, 1, 2)[self]

    @property
    def cost(self) -> str:
        if self is Assistance.TOLD:
            return tr("Being told a move leaves one star.")
        return tr("Asking the coach leaves two stars at most.")


@dataclass(frozen=True)
class Result:
    """How a finished attempt went."""

    seconds: float
    moves: int
    assisted: Assistance
    tidy: bool
    """Near the shortest way, or of a kind where length is no merit."""
    seen: bool = False
    """The solver made the last move. That is no finish: it earns no star, best or streak."""

    @property
    def stars(self) -> int:
        return 0 if self.seen else min(Assistance(self.assisted).most_stars, 2 + self.tidy)


def asked_for(level: Level) -> set[str]:
    """The commands that its tips tell the player to give."""
    return {each for tip in level.tips for each in (tip.until, *tip.commands)}


def free_help(level: Level) -> frozenset[Help]:
    """A tip never asks for what would cost a star."""
    asked, hint_gives = asked_for(level), level.puzzle.hint_gives
    if "hint" in asked and hint_gives == "move":
        return _SHORT_OF_A_MOVE | {"move"}
    is_invited = asked & {"coach", "nudge"} or ("hint" in asked and hint_gives == "where")
    return _SHORT_OF_A_MOVE if is_invited else frozenset()
