"""A board drawn in a kind's own marks, which the tables of numbers do not know."""

from collections.abc import Callable, Collection, Sequence
from itertools import groupby

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Row
from knightmaze.formats.write.report import CODE_LABEL
from knightmaze.language import marked, tr

_MOST_LINES = 400


class MarkedBoard:
    def __init__(self, rows: Sequence[Row], known: Collection[str]) -> None:
        self._rows = [row._replace(cells=[cell for cell in row.cells if cell]) for row in rows]
        self.grid = Grid(len(self._rows[0].cells), len(rows))
        self.top = rows[0].line
        for line, cells, *_ in self._rows:
            if strange := next((cell for cell in cells if cell not in known), None):
                marks = " ".join(mark for mark in known if len(mark) == 1)
                sentence = marked("{mark} is not a mark: use one of these ({marks}).")
                raise line.fault(tr(sentence, mark=quote(strange), marks=marks))
            if len(cells) != self.grid.width:
                sentence = marked("This row has {count} squares, but the first has {width}.")
                raise line.fault(tr(sentence, count=len(cells), width=self.grid.width))
        self.marks = [mark for row in self._rows for mark in row.cells]

    @classmethod
    def whole(cls, lines: Sequence[Line], known: Collection[str], pulse: Pulse) -> "MarkedBoard":
        return cls(table.whole(lines, pulse), known)

    def cells(self, *marks: str) -> frozenset[int]:
        return frozenset(cell for cell, mark in enumerate(self.marks) if mark in marks)

    def one(self, letter: str) -> int:
        """The cell whose mark begins with this letter."""
        cells = [cell for cell, mark in enumerate(self.marks) if mark[0] == letter]
        if not cells:
            sentence = tr("The board that begins here has no {mark}.", mark=letter.upper())
            raise self.top.fault(sentence)
        if len(cells) > 1:
            line = self._rows[cells[1] // self.grid.width].line
            raise line.fault(tr("There is a second {mark}.", mark=letter.upper()))
        return cells[0]


def marked_reader(
    name: str,
    known: Collection[str],
    telling: Collection[str],
    read: Callable[[MarkedBoard], Reading],
    code_name: str | None = None,
) -> Reader:
    """It takes a board with a start, if a `telling` mark is on it or its code has that name."""

    def is_row(row: Row) -> bool:
        """A row with a slip in it counts, so that the slip is reported."""
        written = [cell for cell in row.cells if cell]
        return 2 * sum(cell in known for cell in written) > len(written)

    def claim(source: Source) -> Claim | None:
        if len(source.lines) > _MOST_LINES or not source.lines:
            return None
        try:
            rows = table.whole(source.lines, source.pulse)
        except KnightmazeError:
            return None
        runs = [list(run) for is_board, run in groupby(rows, is_row) if is_board]
        is_named = code_name and source.labelled(CODE_LABEL).startswith(code_name)
        boards = [run for run in runs if (is_named or _bears(run, telling)) and _bears(run, ("s",))]
        if not boards:
            return None

        def reading() -> Reading:
            if other := next((run for run in runs if run is not boards[0] and len(run) > 1), None):
                sentence = tr("A second board begins here: keep one board to a file.")
                raise max(other[0].line, boards[0][0].line).fault(sentence)
            return read(MarkedBoard(boards[0], known))

        is_clean = all(cell in known for row in boards[0] for cell in row.cells if cell)
        return Claim(Fit.DRAWN, reading, [row.line for row in boards[0]], 3 + is_clean)

    return Reader(name, claim)


def _bears(rows: Sequence[Row], marks: Collection[str]) -> bool:
    return any(cell in marks for row in rows for cell in row.cells)
