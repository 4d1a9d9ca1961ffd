"""A hint in stages, each of which gives away more: a mistake, where to look, the idea, the move."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from knightmaze.core.level import Level

Jump = tuple[int, int]


@dataclass(frozen=True)
class Idea:
    """A way of reasoning that has a name."""

    name: str
    """As JSON spells it."""
    label: str
    """For `tr`."""
    lesson: Callable[[], Level] | None = None
    """A tiny level, with tips, that turns on this idea."""


@dataclass(frozen=True)
class HintStage:
    name: Literal["mistake", "where", "idea", "move"]
    text: str
    """It stands alone: the stages before it are no longer shown."""
    squares: tuple[int, ...] = ()
    """Where to look."""
    evidence: tuple[int, ...] = ()
    """The other squares that the text speaks of."""
    wrong: tuple[int, ...] = ()
    jumps: tuple[Jump, ...] = ()
    wrong_jumps: tuple[Jump, ...] = ()
    keeps_colours: bool = False
    """Whether the colour of `squares` is part of the evidence, and so must not be painted over."""


@dataclass(frozen=True)
class StagedHint:
    """Asking again after the last stage carries the hint out, if there is anything to do."""

    stages: tuple[HintStage, ...]
    moves: tuple[int, ...] = ()
    """To be played as one turn."""
    back_to: int | None = None
    """The length of log to go back to, where only undo mends the mistake."""
    idea: Idea | None = None

    @property
    def can_be_done(self) -> bool:
        return bool(self.moves) or self.back_to is not None


@dataclass(frozen=True)
class Miss:
    """A moment at which the player went wrong, or needed to be told."""

    log: tuple[int, ...]
    idea: str
    """Empty if what was missed has no name."""
    comes_back: bool = False
    """Whether the position is to be set again as a puzzle."""
