"""Ice in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_file import Layout
from knightmaze.formats.read import grids
from knightmaze.formats.read.json_level import from_rows
from knightmaze.formats.read.printed import ReadBack
from knightmaze.kinds.ice.files.readers import rink


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    return (
        from_rows(fields, lambda rows: rink(grids.whole(rows)))
        if fields.get("ice", False)
        else None
    )


LAYOUT = Layout(lambda rows, fields, pulse: Level(rink(grids.whole(rows))))
READ_BACK = ReadBack(_from_json)
