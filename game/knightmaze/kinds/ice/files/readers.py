"""Reading ice from a table of its marks, a level file or JSON."""

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import BARE, CODE_LABEL, EXIT, PATH, START
from knightmaze.formats.level_format import Fields, LevelFormat, from_rows
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import grids
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Table
from knightmaze.formats.read.table_reader import NOT_A_MARK, allow, is_mostly, table_reader
from knightmaze.kinds.ice.files.text import LEGEND
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.language import marked

_KNOWN = [mark.lower() for mark in (BARE, START, EXIT, PATH, *LEGEND.values())]


def _rink(table: Table) -> Level:
    allow(table, _KNOWN.__contains__, NOT_A_MARK, marks=" ".join(_KNOWN))
    start, exit_ = table.one("s"), table.one("e")
    layers = {name: table.squares(mark.lower()) for name, mark in LEGEND.items()}
    with table.lines[0].blamed():
        return Level(Rink(table.grid, start=start, exit=exit_, **layers))


def _sureness(table: Table, source: Source) -> int | None:
    is_named = source.labelled(CODE_LABEL).startswith(Rink.code_name)
    is_icy = is_named or table.counts[LEGEND["rocks"]] or table.counts[LEGEND["snow"]]
    return 5 if is_icy and table.counts["s"] and is_mostly(table, _KNOWN) else None


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    return _rink(grids.whole(rows))


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    return from_rows(_read, fields, pulse) if fields.get("ice", False) else None


READERS = (table_reader(marked("Ice maze"), _sureness, lambda table, _: Reading(_rink(table))),)
FORMAT = LevelFormat(_read, from_json=_from_json)
