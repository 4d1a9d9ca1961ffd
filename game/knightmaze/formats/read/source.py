"""What was brought, seen as bytes, text, lines or tables. Each view is made once, on demand."""

import re
from collections.abc import Sequence
from functools import cached_property

from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.lines import Line, split_lines, unix_lines
from knightmaze.formats.read import intake, table
from knightmaze.formats.read.reading import NO_HINTS, Hints
from knightmaze.formats.read.table import Row
from knightmaze.formats.read.wrapping import unwrapped
from knightmaze.formats.write.report import CODE_LABEL

LONGEST_TABLE = 2_000_000
"""Fifty characters for each square of the largest board."""
_FENCE = re.compile(r"^[ \t]*+```\w*+[ \t]*+$", re.M)


class Source:
    def __init__(
        self,
        content: bytes | str,
        hints: Hints = NO_HINTS,
        pulse: Pulse = unwatched,
        assumed: Sequence[str] = (),
    ) -> None:
        intake.check_length(len(content))
        self._content = content
        self.data = content if isinstance(content, bytes) else b""
        self.hints = hints
        self.pulse = pulse
        self.assumed = list(assumed)
        """What was taken for granted in getting to the lines."""

    @cached_property
    def _decoded(self) -> str | None:
        return self._content if isinstance(self._content, str) else intake.decode(self._content)

    @property
    def is_text(self) -> bool:
        return self._decoded is not None

    @cached_property
    def text(self) -> str:
        """Empty if the bytes are not text."""
        text = unix_lines(self._decoded or "")
        return _FENCE.sub("", text) if "```" in text else text

    @cached_property
    def lines(self) -> list[Line]:
        lines, assumed = unwrapped(split_lines(self.text))
        self.assumed += assumed
        return lines

    @cached_property
    def typed_lines(self) -> list[str]:
        """Every line as it came, blank ones and trailing spaces included."""
        return self.text.lstrip("\ufeff").removesuffix("\n").split("\n")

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
    def tables(self) -> list[list[Row]]:
        # A trace prints a board for each step, and the last is the result.
        lines = self.lines[-2 * table.MOST_ROWS :] if self.is_printed else self.lines
        if sum(len(line.text) for line in lines) > LONGEST_TABLE:
            return []
        return table.find(lines, self.pulse)[-1 if self.is_printed else 0 :]
