"""Ice as a table: `.` for ice, `^` for a rock, `%` for snow, `T` for a target, `S` and `E`."""

from knightmaze.core.level import Level
from knightmaze.formats.read.marked_board import MarkedBoard, marked_reader
from knightmaze.formats.read.reading import Reading
from knightmaze.kinds.ice.rules import Rink
from knightmaze.kinds.ice.text import MARKS
from knightmaze.language import marked

KNOWN = (*".se*", *map(str.lower, MARKS.values()))


def rink(board: MarkedBoard) -> Rink:
    start, exit_ = board.one("s"), board.one("e")
    layers = {name: board.cells(mark.lower()) for name, mark in MARKS.items()}
    with board.top.blamed():
        return Rink(board.grid, start=start, exit=exit_, **layers)


READERS = (
    marked_reader(
        marked("Ice maze"),
        KNOWN,
        (MARKS["rocks"], MARKS["snow"]),
        lambda board: Reading(Level(rink(board))),
        Rink.code_name,
    ),
)
