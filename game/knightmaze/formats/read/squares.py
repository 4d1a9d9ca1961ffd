"""A table as a board of marks, and the reader of any kind that is drawn as one."""

from collections.abc import Callable, Sequence
from functools import cached_property
from weakref import WeakKeyDictionary

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import NO_HINTS, Hints, Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.squaring import squared
from knightmaze.formats.read.table import Row
from knightmaze.language import tr

BLANK = "blank"
"""How the user names a space or an empty cell as the symbol of a wall or a hole."""


class Squares:
    """A table's cells in reading order, without its labels and margins."""

    def __init__(self, rows: Sequence[Row], hints: Hints = NO_HINTS) -> None:
        self.hints = hints
        self.rows = squared(rows, hints)
        self.grid = Grid(len(self.rows[0].cells), len(self.rows))
        self.marks = [mark for row in self.rows for mark in row.cells]
        """In lower case. A blank cell is empty."""
        if hints.wall is not None:
            hole = hints.wall.lower().strip().replace(BLANK, "")
            self.marks = ["#" if mark == hole else mark for mark in self.marks]
        self.assumed = []
        if rows[0].lettered:
            self.assumed.append(
                tr("The rows' letters were passed over: the top row is the highest rank.")
            )
        elif sum(map(bool, self.marks)) < sum(bool(cell) for row in rows for cell in row.cells):
            self.assumed.append(tr("Numbers that count the rows or columns were passed over."))

    @cached_property
    def numbers(self) -> list[int | None]:
        """Each cell's number as written, 0 and -1 included."""
        known = {mark: table.number(mark) for mark in set(self.marks)}
        return [known[mark] for mark in self.marks]

    @property
    def holes(self) -> frozenset[int]:
        return frozenset(cell for cell, mark in enumerate(self.marks) if mark[:1] in ("#", "x"))

    def line(self, cell: int) -> Line:
        return self.rows[cell // self.grid.width].line

    def only(self, *marks: str) -> int | None:
        """The one cell that bears any of these marks."""
        cells = [cell for cell, mark in enumerate(self.marks) if mark in marks]
        if len(cells) > 1:
            raise self.line(cells[1]).fault(tr("There is a second {mark}.", mark=marks[0].upper()))
        return cells[0] if cells else None


_made: WeakKeyDictionary[Source, Squares] = WeakKeyDictionary()


def _squares_of(source: Source) -> Squares:
    """Every kind looks at the same table."""
    if source not in _made:
        _made[source] = Squares(source.tables[0], source.hints)
    return _made[source]


def table_reader(
    name: str,
    read: Callable[[Squares, Source], Reading],
    is_its_own: Callable[[Squares], bool] | None = None,
) -> Reader:
    """Without `is_its_own` it takes, and reports the faults of, any table that no other claims."""

    def read_table(source: Source) -> Reading:
        if len(source.tables) > 1:
            second = source.tables[1][0].line
            raise second.fault(tr("A second board begins here: keep one board to a file."))
        squares = _squares_of(source)
        return read(squares, source).assuming(*squares.assumed)

    def claim(source: Source) -> Claim | None:
        if not source.tables:
            return None
        if is_its_own and not source.hints.kind:
            try:
                if not is_its_own(_squares_of(source)):
                    return None
            except KnightmazeError:
                return None
        rows = [row.line for row in max(source.tables, key=len)]
        return Claim(Fit.DRAWN, lambda: read_table(source), rows, 2 if is_its_own else 0)

    return Reader(name, claim, ("wall",))
