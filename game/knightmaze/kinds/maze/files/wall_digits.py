"""A maze as a number for each cell, in hex or decimal, with a bit for each of its walls."""

from collections.abc import Iterator
from functools import partial
from itertools import permutations

from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Table
from knightmaze.kinds.maze.files import drawing, line_maze
from knightmaze.language import marked, tr

_VALUES = {spelling: n for n in range(16) for spelling in (f"{n:x}", f"{n}", f"0x{n:x}")}
_MOST_GAPS = 2


def _claim(source: Source) -> Claim | None:
    if not source.table or not (drawn := redrawn(source.table)):
        return None
    return Claim(Fit.DRAWN, partial(_read, drawn, source), source.table.lines, 5)


def redrawn(table: Table) -> Table | None:
    """In blocks. Only with the right bits do neighbours agree on their walls."""
    is_digits = not table.fault and len(table.counts) > 3 and table.counts.keys() <= _VALUES.keys()
    if not (rows := next(_drawings(table), None) if is_digits else None):
        return None
    return Table(rows, [table.lines[0], *(line for line in table.lines for _ in range(2))], "lines")


def _drawings(table: Table) -> Iterator[list[str]]:
    width, cells = table.grid.width, bytes(map(_VALUES.__getitem__, table.marks))
    for is_wall in (True, False):
        bits = [
            cells.translate(
                bytes(b" #"[bool(n >> bit & 1) == is_wall] for n in range(256))
            ).decode()
            for bit in range(4)
        ]
        for north, east, south, west in permutations(bits):
            edge = north[:width] + south[-width:] + west[::width] + east[width - 1 :: width]
            starts = range(0, len(cells), width)
            if (
                edge.count(" ") <= _MOST_GAPS
                and north[width:] == south[:-width]
                and all(east[at : at + width - 1] == west[at + 1 : at + width] for at in starts)
            ):
                rows = [f"#{'#'.join(north[:width])}#"]
                for at in starts:
                    rows.append(" ".join(west[at] + east[at : at + width]))
                    rows.append(f"#{'#'.join(south[at : at + width])}#")
                yield rows


def _read(table: Table, source: Source) -> Reading:
    read = partial(line_maze.read_table, table, source.pulse)
    reading = drawing.with_stated_ends(table, source, read, usual="columns")
    return reading.assuming(
        tr("Each number is taken as the walls of one cell, a bit for each side.")
    )


READER = Reader(marked("Maze with a number for each cell's walls"), _claim, ("start", "exit"))
