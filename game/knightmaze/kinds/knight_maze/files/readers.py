"""A knight maze as a table: `o` for a stone, `.` for none, `S` and `E`."""

from knightmaze.core.level import Level
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.squares import Squares, table_reader
from knightmaze.kinds.knight_maze.files import fen, furnished
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.language import marked, tr

_STONES = frozenset("o*@se")


def stones(squares: Squares) -> Stones:
    top = squares.line(0)
    with top.blamed():
        Stones.check_size(squares.grid)
    start, exit_ = squares.only("s"), squares.only("e")
    if start is None:
        raise top.fault(tr("The knight maze that begins here has no start: mark one with S."))
    if exit_ is None:
        raise top.fault(tr("The knight maze that begins here has no exit: mark one with E."))
    cells = frozenset(cell for cell, mark in enumerate(squares.marks) if mark in _STONES)
    return Stones(squares.grid, cells, start, exit_)


def _is_crossing(squares: Squares) -> bool:
    marks = {*squares.marks}
    if {*squares.numbers} != {None} or squares.holes:
        return False
    return "o" in marks or ("e" in marks and (squares.rows[0].ranked or marks.isdisjoint("*@")))


def _read(squares: Squares, source: Source) -> Reading:
    reading = Reading(Level(stones(squares)))
    return reading.assuming(tr("It is taken as a knight maze, with o for a stone."))


READERS = (table_reader(marked("Knight maze"), _read, _is_crossing), furnished.READER, fen.READER)
