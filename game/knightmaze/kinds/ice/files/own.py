"""Ice in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_file import Layout
from knightmaze.formats.lines import Line
from knightmaze.formats.read.json_level import from_rows
from knightmaze.formats.read.marked_board import MarkedBoard
from knightmaze.formats.read.printed import ReadBack
from knightmaze.kinds.ice.files.readers import KNOWN, rink
from knightmaze.kinds.ice.rules import Rink


def _drawn(rows: list[Line], pulse: Pulse) -> Rink:
    return rink(MarkedBoard.whole(rows, KNOWN, pulse))


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    return from_rows(fields, lambda rows: _drawn(rows, pulse)) if fields.get("ice", False) else None


LAYOUT = Layout(lambda rows, fields, pulse: Level(_drawn(rows, pulse)))
READ_BACK = ReadBack(_from_json)
