"""Reading a knight maze from a table of its marks, a level file or JSON."""

from collections.abc import Sequence
from functools import partial

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import BARE, EXIT, PATH, PLAYER, START
from knightmaze.formats.level_format import Fields, LevelFormat, from_rows
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import grids
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import EMPTY, Table
from knightmaze.formats.read.table_reader import NOT_A_MARK, allow, is_mostly, table_reader
from knightmaze.kinds.knight_maze.files import fen
from knightmaze.kinds.knight_maze.files.text import ATTACKED, STONE
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, THINGS, TREASURES
from knightmaze.kinds.knight_maze.model.rules import FLAGS, Stones
from knightmaze.language import marked, tr

_GUARDED_EXITS = [f"e{letter}" for letter in GUARDS.things]
_THINGS = (*THINGS, *_GUARDED_EXITS)
_DRAWN = [mark.lower() for mark in (STONE, START, EXIT, ATTACKED, PATH)]
_STONES = (*_DRAWN, PLAYER, *_THINGS)
_KNOWN = {*_STONES, *EMPTY} - {"0", "-1"}


def stones(table: Table) -> Stones:
    allow(table, _KNOWN.__contains__, NOT_A_MARK, marks=" ".join([BARE, *_DRAWN, *THINGS]))
    start, exit_ = table.one("s"), table.one("e", *_GUARDED_EXITS)
    things = tuple((cell, table.marks[cell][-1]) for cell in table.squares(*_THINGS))
    with table.lines[0].blamed():
        return Stones(table.grid, table.squares(*_STONES), start, exit_, things)


def _sureness(table: Table, source: Source) -> int | None:
    counts = table.counts
    if table.numbers or counts["#"] or not is_mostly(table, _KNOWN):
        return None
    if not counts.keys() <= _KNOWN:
        return 2 * counts["e"] if counts[STONE] else None
    if counts["s"] and table.squares(*_THINGS) and counts[STONE]:
        return 4
    is_plain = counts[STONE] or (
        counts["e"] and (table.is_ranked or not table.squares(PATH, PLAYER))
    )
    return 2 if is_plain and not counts[ATTACKED] else None


def _read(table: Table, source: Source) -> Reading:
    puzzle = stones(table)
    assumed = [tr("It is taken as a knight maze, with o for a stone.")] * (not puzzle.things)
    if puzzle.placed(TREASURES):
        assumed.append(
            tr("The stones do not sink: only a level file or a code can say that they do.")
        )
    return Reading(Level(puzzle), assumed=tuple(assumed))


READERS = (table_reader(marked("Knight maze"), _sureness, _read), fen.READER)


def _drawn(lines: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    puzzle = stones(grids.whole(lines))
    return Level(puzzle.switched({name: fields.get(name, False) for name in FLAGS}))


def _completed(drawn: Stones, coded: Stones, moves: Sequence[int], exact: bool) -> Stones:
    return drawn if exact else drawn.switched(dict.fromkeys(coded.flags, True))


FORMAT = LevelFormat(
    _drawn,
    FLAGS,
    lambda puzzle: dict.fromkeys(puzzle.flags, True),
    from_json=partial(from_rows, _drawn),
    completed=_completed,
)
