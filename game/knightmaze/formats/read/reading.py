"""The contract of a reader: it says how well the input fits its format, and gives a reading."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from enum import IntEnum, auto
from typing import NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.source import Hints, Source, Spot
from knightmaze.formats.write.text import Findings


class Reading(NamedTuple):
    level: Level
    shown: tuple[int, ...] = ()
    """A solver's or a heuristic's moves that were printed with the level, and are no part of it."""
    is_size_guessed: bool = False
    is_code: bool = False
    assumed: tuple[str, ...] = ()
    """A sentence for each thing that was taken for granted or passed over."""
    remarks: Callable[[Sequence[int]], Findings] = lambda best: Findings({}, [])
    """On the file's own drawing, from the log of the best game, which is empty if there is none."""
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


class Fit(IntEnum):
    """How strong the evidence is, weakest first."""

    NEARLY = auto()
    """It cannot be read, and `read` says what it nearly was."""
    LISTED = auto()
    CODED = auto()
    DRAWN = auto()
    SIGNED = auto()
    """It says what it is, or can be nothing else. No later reader is asked."""


class Claim(NamedTuple):
    fit: Fit
    read: Callable[[], Reading]
    rows: Sequence[TextLine] = ()
    """The lines that it accounts for. Of two that fit alike, the longer reading is right."""
    sureness: int = 0
    """Decides between readings of the same length."""

    @property
    def strength(self) -> tuple[int, int, int]:
        return self.fit, len(self.rows), self.sureness


class Reader(NamedTuple):
    name: str
    """Marked for translation. It is the label of a choice, and is named when two readers tie."""
    claim: Callable[[Source], Claim | None]
    hints: Sequence[str] = ()
    """Which of `wall`, `start` and `exit` it can use. Any other is refused, and not ignored."""
