"""What a reader is told, and what it gives back."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level

Spot = tuple[int, int]
"""(column, row) of a square, from the top left."""


class Hints(NamedTuple):
    """What the user says of a file, to settle what it leaves open."""

    kind: str | None = None
    size: Grid | None = None
    wall: str | None = None
    start: str | None = None
    exit: str | None = None
    """These two name the drawing's own squares."""
    is_answer: bool = False
    """Whether it is being checked, so that only its puzzle is read, and not its moves."""
    gaps: Collection[Spot] | None = None
    """Those of the drawing that was set, if it is known."""


NO_HINTS = Hints()


class Remarks(NamedTuple):
    """What is worth saying of a file's drawing, apart from the level that it gives."""

    keys: Mapping[str, object] = {}
    sentences: Sequence[str] = ()


class Reading(NamedTuple):
    level: Level
    shown: tuple[int, ...] = ()
    """A solver's or a heuristic's moves that were printed with the level, and are no part of it."""
    is_size_guessed: bool = False
    is_code: bool = False
    assumed: tuple[str, ...] = ()
    """A sentence for each thing that was taken for granted or passed over."""
    remarks: Callable[[Sequence[int]], Remarks] = lambda best: Remarks()
    """From the log of the best game, which is empty if there is none."""
    gaps: Collection[Spot] | None = None
    """The squares of a maze's outer wall that are open, if it was drawn on the lattice."""

    @property
    def solution(self) -> tuple[int, ...]:
        """The moves shown, if they win."""
        return self.shown if self.shown and self.level.puzzle.replay(self.shown).won else ()

    @property
    def position(self) -> Level:
        """The level with the moves shown, unless they leave nothing to ask about."""
        unfinished = self.shown and not self.solution
        return replace(self.level, moves=self.shown) if unfinished else self.level

    def titled(self, title: str) -> "Reading":
        return self._replace(level=replace(self.level, title=title)) if title else self

    def assuming(self, *sentences: str) -> "Reading":
        return self._replace(assumed=tuple(dict.fromkeys((*sentences, *self.assumed))))


class OpenReadingError(KnightmazeError):
    """The file can be read in several ways. The message names the flag that settles it."""

    def __init__(self, message: str, question: str, choices: Mapping[str, Hints]) -> None:
        super().__init__(message)
        self.question = question
        """What the window asks instead."""
        self.choices = choices
        """Each answer's label, and the hints with which to read the file again."""
