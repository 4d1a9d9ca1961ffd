"""Ice in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_format import LevelFormat
from knightmaze.formats.read import grids
from knightmaze.formats.read.json_level import from_rows
from knightmaze.kinds.ice.files.readers import rink


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    return (
        from_rows(fields, lambda rows: rink(grids.whole(rows)))
        if fields.get("ice", False)
        else None
    )


FORMAT = LevelFormat(
    lambda rows, fields, pulse: Level(rink(grids.whole(rows))), from_json=_from_json
)
