"""What was brought, seen as bytes, text, lines or tables. Each view is made once, on demand."""

import re
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.legend import CODE_LABEL
from knightmaze.formats.lines import TextLine, split_lines, unix_lines
from knightmaze.formats.read import grids, intake, move_lists
from knightmaze.formats.read.table import Table
from knightmaze.formats.read.wrapping import unwrapped

_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.M)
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


class Source:
    def __init__(
        self,
        content: bytes | str,
        hints: Hints = NO_HINTS,
        pulse: Pulse = unwatched,
        assumed: Sequence[str] = (),
        *,
        is_sheet: bool = False,
    ) -> None:
        intake.check_length(len(content))
        self._content = content
        self.data = content if isinstance(content, bytes) else b""
        self.hints = hints
        self.pulse = pulse
        self._is_sheet = is_sheet
        self.assumed = list(assumed)
        """What was taken for granted in getting to the lines."""
        self._lists: dict[tuple[TextLine, ...], list[move_lists.MoveList]] = {}

    @cached_property
    def decoded(self) -> str:
        return self._content if isinstance(self._content, str) else intake.decode(self._content)

    @cached_property
    def text(self) -> str:
        """Empty if the bytes are not text."""
        text = unix_lines(self.decoded) if "\0" not in self.decoded else ""
        return _FENCE.sub("", text) if "```" in text else text

    @cached_property
    def lines(self) -> list[TextLine]:
        lines, assumed = unwrapped(split_lines(self.text))
        self.assumed += assumed
        return lines

    def labelled(self, label: str) -> str:
        """What follows the last use of a caption's label."""
        for line in reversed(self.lines):
            text = line.text.lstrip()
            if text[: len(label)].lower() == label.lower():
                return text[len(label) :].strip()
        return ""

    @cached_property
    def is_printed(self) -> bool:
        """Whether it is one of our own drawings, with its code in the caption."""
        return bool(self.labelled(CODE_LABEL))

    @cached_property
    def tables(self) -> list[Table]:
        tables = grids.find(self.lines, self.text.removesuffix("\n").split("\n"), self.pulse)
        if self.is_printed:  # A trace prints a board for each step, and the last is the result.
            end = max(x.number for x in self.lines if CODE_LABEL.lower() in x.text[:99].lower())
            del tables[: max(sum(table.lines[0].number < end for table in tables) - 1, 0)]
        return [replace(each, layout="sheet") for each in tables] if self._is_sheet else tables

    def lists_in(self, lines: Sequence[TextLine]) -> list[move_lists.MoveList]:
        """The lists of moves in some of its lines. A reader and the judge often ask alike."""
        if (key := tuple(lines)) not in self._lists:
            self._lists[key] = [*move_lists.find(lines, self.pulse)]
        return self._lists[key]

    def only(self, table: Table) -> "Source":
        """As if it held that table and nothing else."""
        part = Source("", self.hints, self.pulse)
        part.lines, part.tables = [*table.lines], [table]
        return part

    @cached_property
    def table(self) -> Table | None:
        """The largest. Of equals it is the last, as a program prints its result last."""
        return max(reversed(self.tables), key=lambda table: table.grid.count, default=None)
