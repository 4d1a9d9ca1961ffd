"""A knight maze in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_file import Layout
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.json_level import from_rows
from knightmaze.formats.read.marked_board import MarkedBoard
from knightmaze.formats.read.printed import ReadBack
from knightmaze.formats.read.squares import Squares
from knightmaze.kinds.knight_maze.files import furnished
from knightmaze.kinds.knight_maze.files.readers import stones
from knightmaze.kinds.knight_maze.rules import FLAGS, Stones


def _drawn(lines: list[Line], fields: Fields, pulse: Pulse) -> Stones:
    rows = table.whole(lines, pulse)
    if any(cell in furnished.TELLING for row in rows for cell in row.cells):
        drawn = furnished.stones(MarkedBoard(rows, furnished.KNOWN))
    else:
        drawn = stones(Squares(rows))
    return drawn.switched({name: fields.get(name, False) for name in FLAGS})


def _completed(level: Level, coded: Stones, exact: bool) -> Stones:
    drawn = level.puzzle
    assert isinstance(drawn, Stones)
    return drawn if exact else drawn.switched(dict.fromkeys(coded.flags, True))


LAYOUT = Layout(
    lambda rows, fields, pulse: Level(_drawn(rows, fields, pulse)),
    FLAGS,
    lambda puzzle: dict.fromkeys(puzzle.flags, True),
)
READ_BACK = ReadBack(
    lambda fields, pulse: from_rows(fields, lambda rows: _drawn(rows, fields, pulse)), _completed
)
