"""What a kind gives to `knightmaze try`: a task for a student's program, and its cases."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.read.source import Spot


@dataclass(frozen=True)
class Case(ABC):
    name: str
    """Its size, and what it is there to teach."""
    input: str
    grid: Grid
    level: Level | None = None
    """None where the program is to make the level."""

    pair: ClassVar[str] = "(row, column)"
    """What to call a `spot`."""

    @abstractmethod
    def judge(self, output: bytes, earlier: Mapping[str, Finding], pulse: Pulse) -> Finding:
        """`earlier` has the same program's right answers so far, by their input."""

    def explain(self, finding: Finding, pulse: Pulse) -> str:
        """More about a wrong answer, which may take a search."""
        return ""

    def spot(self, cell: int) -> Spot:
        """Where the program would say that a cell is."""
        return self.grid.locate(cell)


@dataclass(frozen=True)
class Task:
    name: str
    cases: Callable[[Stream | None], Iterator[Case]]
    """From tiny to large: the usual ones, or others like them that are drawn from a stream."""
    starters: Path
    """The folder that holds NAME.python.txt and NAME.cpp.txt."""
    has_steps: bool = False
    """Whether one right answer can be shorter than another."""
