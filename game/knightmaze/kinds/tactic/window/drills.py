"""Tactics one after another: Climb, Rush, and the positions in which the player lost a tour."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import ClassVar, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.rng import Seed, Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr
from knightmaze.play import codes
from knightmaze.play.store.training import Training

MOST_MISSES = 3
RUSH_SECONDS, RUSH_PENALTY = 180, 15
"""Without a penalty, clicking at random would beat thinking."""

_RUNGS = (
    (3, 6, ("easy",)),
    (6, 6, ("easy", "medium", "medium")),
    (10, 7, ("easy", "medium", "medium", "medium")),
    (14, 6, ("medium", "hard", "hard")),
    (20, 7, ("medium", "hard", "hard")),
    (30, 8, ("medium", "hard", "hard", "hard")),
)
"""Up to which puzzle, the board's side, and the grades to draw from. They are mixed so that the
counts alone never tell the answer. Friends compare scores by seed, so this is fixed for good."""


def rung(mode: str, seed: str, number: int) -> TacticRecipe:
    """The recipe of a drill's puzzle, counting from 0."""
    _, side, grades = next((each for each in _RUNGS if number < each[0]), _RUNGS[-1])
    stream = Stream("drill1", mode, seed, number)
    return TacticRecipe(Grid(side, side), Seed(stream.take(4).hex()), grade=stream.choice(grades))


@dataclass
class Drill(ABC):
    seed: str = ""
    answers: list[bool] = field(default_factory=list)
    """Whether each was right."""
    seconds: float = 0
    """Spent on thinking."""
    on_show: int | None = None
    """The last answer's move, while its verdict is still on the screen."""
    counts: bool = True
    """For the best. Only a seed's first run does: a second is made knowing the answers."""
    to_beat: int | None = None
    """The best when it began."""

    mode: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str]

    @classmethod
    def last(cls, training: Training) -> Self | None:
        """The one that was played last."""
        if state := training.last_run(cls.mode):
            with suppress(TypeError, ValueError):
                drill = cls(**state)
                drill.answers, drill.seconds = [*map(bool, drill.answers)], float(drill.seconds)
                return drill
        return None

    def keep(self, training: Training) -> None:
        training.keep_run(self.mode, asdict(self))

    def answer(self, training: Training, move: int, is_right: bool) -> None:
        self.answers.append(is_right)
        self.on_show = move
        self.keep(training)
        if self.seed and self.counts:
            training.raise_score(self.mode, self.seed, self.score)

    @property
    def number(self) -> int:
        """Of the puzzle on the screen, counting from 0."""
        return len(self.answers) - (self.on_show is not None)

    @property
    def score(self) -> int:
        return sum(self.answers)

    @property
    def misses(self) -> int:
        return len(self.answers) - self.score

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    def level(self, number: int, pulse: Pulse) -> Level | None:
        """None if there are not so many. May run in any thread."""
        return Level.make(rung(self.mode, self.seed, number), pulse)


class Climb(Drill):
    mode = "climb"
    title = marked("Climb")
    summary = marked(
        "Find the one move that keeps each tour alive. They get harder, and the third miss ends it."
    )

    @property
    def is_over(self) -> bool:
        return self.misses >= MOST_MISSES


class Rush(Drill):
    mode = "rush"
    title = marked("Rush")
    summary = marked(
        "Find the one move that keeps each tour alive. You have three minutes, "
        "and a miss costs {seconds} seconds."
    )

    @property
    def seconds_left(self) -> float:
        return max(RUSH_SECONDS - self.seconds - RUSH_PENALTY * self.misses, 0)

    @property
    def is_over(self) -> bool:
        return not self.seconds_left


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
