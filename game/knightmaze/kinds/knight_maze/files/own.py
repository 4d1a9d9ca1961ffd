"""A knight maze in a level file, and in what the commands print."""

from knightmaze.core.level import Level
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_format import LevelFormat
from knightmaze.formats.lines import Line
from knightmaze.formats.read import grids
from knightmaze.formats.read.json_level import from_rows
from knightmaze.kinds.knight_maze.files.readers import stones
from knightmaze.kinds.knight_maze.model.rules import FLAGS, Stones


def _drawn(lines: list[Line], fields: Fields) -> Stones:
    return stones(grids.whole(lines)).switched({name: fields.get(name, False) for name in FLAGS})


def _completed(level: Level, coded: Stones, exact: bool) -> Stones:
    drawn = level.puzzle
    assert isinstance(drawn, Stones)
    return drawn if exact else drawn.switched(dict.fromkeys(coded.flags, True))


FORMAT = LevelFormat(
    lambda rows, fields, pulse: Level(_drawn(rows, fields)),
    FLAGS,
    lambda puzzle: dict.fromkeys(puzzle.flags, True),
    from_json=lambda fields, pulse: from_rows(fields, lambda rows: _drawn(rows, fields)),
    completed=_completed,
)
