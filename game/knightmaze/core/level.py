"""A level: a puzzle with whatever a code or a file says about it."""

import math
import re
from bisect import bisect_right
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import tr

Deed = Literal["move", "undo", "hint", "coach", "flag", "win"]
_KEY_FIELD = re.compile(r"\{([a-z_]+)\}")


@dataclass(frozen=True)
class Tip:
    """A line that a level shows until the player does what it asks.

    It names a key by its command, as in "Press {undo}", since players choose their own keys.
    """

    text: str
    until: Deed = "move"

    @property
    def commands(self) -> set[str]:
        return set(_KEY_FIELD.findall(self.text))

    def shown(self, keys: Mapping[str, str]) -> str:
        """Braces around anything but a command stay as they are."""
        return _KEY_FIELD.sub(lambda field: keys.get(field[1]) or field[0], tr(self.text))


@dataclass(frozen=True)
class Run:
    """Somebody's finished game, to watch or to race."""

    path: tuple[int, ...]
    seconds: float
    assisted: bool = False
    pace: tuple[float, ...] = ()
    """The moves in so many equal parts: the share of the time at which each part was done."""

    def __post_init__(self) -> None:
        if not 0 <= self.seconds < math.inf:
            raise KnightmazeError(tr("A run's time must be 0 seconds or more."))

    def share_done(self, seconds: float) -> float:
        """How much of it had been played by then. Without a pace, it goes evenly."""
        if seconds >= self.seconds:
            return 1
        times, now = (0, *self.pace[:-1], 1), seconds / self.seconds
        done = bisect_right(times, now) - 1
        return (done + (now - times[done]) / (times[done + 1] - times[done])) / (len(times) - 1)


@dataclass(frozen=True)
class Level:
    """Making one replays its moves and its run against the rules."""

    puzzle: Puzzle
    recipe: Recipe | None = None
    """What the puzzle was made from, if from a seed."""
    title: str = ""
    moves: tuple[int, ...] = ()
    """The log of a position to finish. Empty for a game from the beginning."""
    run: Run | None = None
    tips: tuple[Tip, ...] = ()

    def __post_init__(self) -> None:
        if self.moves:
            self.puzzle.check_log(self.moves)
            if tuple(self.moves) == self.puzzle.opening:
                object.__setattr__(self, "moves", ())
        if self.run and not (self.run.path and self.puzzle.replay(self.run.path).won):
            raise KnightmazeError(
                tr("The run does not finish the {puzzle}.", puzzle=tr(self.puzzle.noun))
            )

    @property
    def log(self) -> tuple[int, ...]:
        """Its moves or, where it has none, the puzzle's opening."""
        return self.moves or self.puzzle.opening

    @cached_property
    def grade(self) -> str:
        """The one that it has, which may not be the one asked for. Empty if none was."""
        recipe = self.recipe
        return recipe.grade_of(self.puzzle) if recipe and recipe.asked_grade else ""

    @classmethod
    def make(cls, recipe: Recipe, pulse: Pulse = unwatched) -> Self:
        return cls(recipe.build(pulse), recipe if recipe.code_name else None)
