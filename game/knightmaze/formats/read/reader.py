"""The contract of a reader: it says how well the input fits its format, and can then read it."""

from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from typing import NamedTuple

from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source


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
