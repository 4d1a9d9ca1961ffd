"""The drill of the positions in which the player lost their own tours."""

from collections.abc import Sequence
from dataclasses import dataclass

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tactic.window.drills import Drill
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr
from knightmaze.play import codes


def from_mistake(code: str, pulse: Pulse) -> Level:
    position = codes.decode(code, pulse)
    if not isinstance(position.puzzle, Board):
        raise KnightmazeError(tr("That position is not from a tour."))
    return Level(Tactic.at(position.puzzle, position.log))


@dataclass
class Mistakes(Drill):
    waiting: Sequence[str] = ()
    """The codes of the positions."""

    mode = "mistakes"
    title = marked("My mistakes")

    @property
    def is_over(self) -> bool:
        return len(self.answers) >= len(self.waiting)

    def level(self, number: int, pulse: Pulse) -> Level | None:
        return from_mistake(self.waiting[number], pulse) if number < len(self.waiting) else None
