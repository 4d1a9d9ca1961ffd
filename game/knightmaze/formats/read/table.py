"""A grid of marks that was found in a file, whatever it was laid out with."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Literal, NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.lines import TextLine
from knightmaze.language import tr

MOST_SQUARES = 2**25
"""More than any drawing has. Short rows are not filled out past it."""
BLANK = "blank"
"""How the user names a space or an empty cell."""
EMPTY = (" ", ".", "0", "_", "-", "-1", "□", "░", "⬜", "none", "null", "nan", "na", "n/a", "false")
"""What is written on a square with nothing on it, the likeliest first."""
_NUMBER = re.compile(r"-?[0-9]{1,9}")


class Edges(NamedTuple):
    top: int = 0
    bottom: int = 0
    left: int = 0
    right: int = 0


@dataclass(frozen=True)
class Table:
    rows: Sequence[Sequence[str]]
    """Marks in lower case, with a space for an empty square. A str is a row of single marks."""
    lines: Sequence[TextLine]
    """Where each row came from."""
    layout: Literal["bare", "aligned", "parted", "sheet", "lines"] = "parted"
    """A character to a square; in columns, with gaps; with something between the squares; from a
    spreadsheet, which keeps no empty edge; or a maze of lines, redrawn in blocks."""
    blank: Edges = Edges()  # noqa: RUF009
    """The empty rows and columns round it, which may or may not be part of it."""
    fault: KnightmazeError | None = None
    """Why it is no rectangle. Its rows have been cut or filled to make one."""
    labels: Sequence[TextLine] = ()
    is_ranked: bool = False
    """Whether its rows are labelled as those of our own drawings are."""
    assumed: tuple[str, ...] = ()

    @cached_property
    def grid(self) -> Grid:
        return Grid(len(self.rows[0]), len(self.rows))

    @cached_property
    def marks(self) -> Sequence[str]:
        texts = [row for row in self.rows if isinstance(row, str)]
        is_text = len(texts) == len(self.rows)
        return "".join(texts) if is_text else [mark for row in self.rows for mark in row]

    @cached_property
    def counts(self) -> Counter[str]:
        if isinstance(self.marks, str) and len(kinds := sorted({*self.marks})) < 40:
            return Counter({mark: self.marks.count(mark) for mark in kinds})
        return Counter(self.marks)

    @cached_property
    def numbers(self) -> dict[str, int]:
        """The value of each mark that is a whole number."""
        return {mark: int(mark) for mark in self.counts if _NUMBER.fullmatch(mark)}

    @property
    def edge(self) -> list[str]:
        top, *sides = self.rows
        return [*top, *(row[at] for row in sides[:-1] for at in (0, -1)), *self.rows[-1]]

    def line(self, square: int) -> TextLine:
        return self.lines[square // self.grid.width]

    def squares(self, *marks: str) -> frozenset[int]:
        wanted = self.counts.keys() & marks
        return frozenset(at for at, mark in enumerate(wanted and self.marks) if mark in wanted)

    def only(self, *marks: str) -> int | None:
        """The one square that bears any of these marks."""
        squares = sorted(self.squares(*marks))
        if squares[1:]:
            cause = tr("There is a second {mark}.", mark=marks[0].upper())
            raise self.line(squares[1]).fault(cause)
        return squares[0] if squares else None

    def one(self, *marks: str) -> int:
        if (square := self.only(*marks)) is None:
            cause = tr("The board that begins here has no {mark}.", mark=marks[0].upper())
            raise self.lines[0].fault(cause)
        return square

    def renamed(self, old: str, new: str) -> "Table":
        return replace(self, rows=[[new if x == old else x for x in row] for row in self.rows])

    def narrowed(self, wide: int) -> "Table":
        """With one mark for so many characters, of which the others are the same or spaces."""
        ends = range(0, self.grid.width, wide)
        return replace(
            self, rows=["".join(max(x[at : at + wide]) for at in ends) for x in self.rows]
        )

    def padded(self, by: Edges) -> "Table":
        rows = [compact([*" " * by.left, *row, *" " * by.right]) for row in self.rows]
        empty = [" " * len(rows[0])]
        lines = [*[self.lines[0]] * by.top, *self.lines, *[self.lines[-1]] * by.bottom]
        rows = empty * by.top + rows + empty * by.bottom
        return replace(self, rows=rows, lines=lines, blank=Edges())

    def restored(self, size: Grid) -> Iterator["Table"]:
        """It at this size, if empty edges can make up the difference. The likeliest comes first."""
        across, down = size.width - self.grid.width, size.height - self.grid.height
        is_near = self.layout != "bare" or size.count < 3 * self.grid.count
        if not across and not down:
            yield self
        elif min(across, down) >= 0 and " " in self.counts and size.count <= 10**6 and is_near:
            # Of a tab before each row and an empty last column, only the column is a square.
            is_indented = self.lines[0].text[:1] == "\t" and across < sum(self.blank[2:])
            places = [
                (min(down, self.blank.top), min(across, max(self.blank.left - is_indented, 0)))
            ]
            if self.layout in ("bare", "aligned") and across + down < 5:
                places += product(range(down + 1), range(across + 1))
            for top, left in dict.fromkeys(places):
                yield self.padded(Edges(top, down - top, left, across - left))


def compact(marks: Sequence[str]) -> Sequence[str]:
    """A row of single characters is kept as text, since a maze may have millions."""
    text = "".join(marks)
    return text if len(text) == len(marks) else marks
