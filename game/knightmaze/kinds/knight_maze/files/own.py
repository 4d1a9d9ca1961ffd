"""A knight maze in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.level_file import Layout
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.json_level import from_rows
from knightmaze.formats.read.printed import ReadBack
from knightmaze.formats.read.squares import Squares
from knightmaze.kinds.knight_maze.files.readers import stones
from knightmaze.kinds.knight_maze.rules import Stones


def _drawn(rows: list[Line], pulse: Pulse) -> Stones:
    return stones(Squares(table.whole(rows, pulse)))


LAYOUT = Layout(lambda rows, fields, pulse: Level(_drawn(rows, pulse)))
READ_BACK = ReadBack(lambda fields, pulse: from_rows(fields, lambda rows: _drawn(rows, pulse)))
