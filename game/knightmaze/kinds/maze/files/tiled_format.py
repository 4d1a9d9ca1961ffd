"""A tiled maze in a level file and in JSON. Both list its passages by the names of their cells."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise

from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.grid import Grid, split_names
from knightmaze.core.level import Level
from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.tilings.woven import UNDER, Bridge, with_bridges
from knightmaze.core.work import Pulse, paced
from knightmaze.formats.level_format import Fields, LevelFormat
from knightmaze.formats.lines import TextLine
from knightmaze.kinds.maze.model.rules import ITEMS
from knightmaze.kinds.maze.model.tiled import TiledMaze, checked_tiling, sides_of
from knightmaze.language import marked, tr

_CELLS_A_LINE = 16
_BELOW = re.compile(f"(.*[0-9]){UNDER}")
NamedLink = tuple[TextLine, str, str]


def _values(maze: TiledMaze) -> dict[str, object]:
    grid = maze.grid
    values = {"grid": maze.plain.word, "size": str(grid), "start": grid.name(maze.start)}
    values |= {key: " ".join(grid.names(getattr(maze, key))) for key in ITEMS}
    return {key: value for key, value in {**values, "fog": maze.fog}.items() if value}


def _corridors(maze: TiledMaze) -> Iterator[str]:
    """Lines of cells, each joined to the next, that hold every passage once."""
    left = [maze.passages(cell) for cell in range(maze.grid.count)]
    for first in range(len(left)):
        while left[first]:
            line = [first]
            while left[line[-1]] and len(line) < _CELLS_A_LINE:
                line.append(left[line[-1]].pop(0))
                left[line[-1]].remove(line[-2])
            yield " ".join(maze.grid.names(line))


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    links: list[NamedLink] = []
    for row in rows:
        names = split_names(row.text.lower())
        if len(names) < 2:
            raise row.fault(tr("A corridor needs two cells or more, like a1 a2 b2."))
        links += [(row, *pair) for pair in pairwise(names)]
    return Level(_maze(links, fields, pulse))


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    if "links" not in fields or "rows" in fields:
        return None
    pairs: list[object] = fields.get("links", [])
    links: list[NamedLink] = []
    for pair in pairs:
        match pair:
            case [str(one), str(other)]:
                links.append((TextLine(0, ""), one.strip().lower(), other.strip().lower()))
            case _:
                raise KnightmazeError(tr("'links' must list pairs of cells, like a1 and a2."))
    maze = _maze(links, fields, pulse)
    return Level(maze, moves=fields.moves("moves", maze))


def _maze(links: Sequence[NamedLink], fields: Fields, pulse: Pulse) -> TiledMaze:
    for key in ("grid", "size", "start"):
        if not fields.raw(key):
            raise KnightmazeError(tr("The maze does not say its '{key}'.", key=key))
    word = fields.get("grid", "").strip().lower()
    check_choice("grid", word, tuple(TILINGS))
    plain = checked_tiling(word, fields.size(Grid(0, 0)))
    tiling = with_bridges(plain, _bridges(plain, links))
    joined = []
    for line, *names in paced(links, pulse, len(links)):
        with line.blamed():
            one, other = map(tiling.square, names)
            if other not in tiling.across[one]:
                sentence = marked("{to} is not next to {here}.")
                raise KnightmazeError(tr(sentence, to=tiling.name(other), here=tiling.name(one)))
        joined.append((one, other))
    exits, keys, doors, targets = (tuple(fields.squares(key, tiling)) for key in ITEMS)
    start = fields.square("start", tiling)
    if start is None:
        raise KnightmazeError(tr("The maze does not say its '{key}'.", key="start"))
    exits = exits or tuple(fields.squares("exit", tiling))
    sides = sides_of(tiling, joined)
    return TiledMaze(tiling, sides, start, exits, keys, doors, targets, fields.get("fog", False))


def _bridges(plain: Tiling, links: Sequence[NamedLink]) -> tuple[Bridge, ...]:
    """A cell named with a u lies under a bridge. The links say which way each level runs."""
    ends = defaultdict(set)
    for _, one, other in links:
        ends[one].add(other)
        ends[other].add(one)
    bridges = []
    for below in filter(None, map(_BELOW.fullmatch, list(ends))):
        cell = plain.square(below[1])
        ways = [{plain.across[cell][side] for side in way} for way in plain.straight_ways]
        over, under = ({*plain.squares(ends[name])} for name in (below[1], below[0]))
        if over not in ways or under not in ways or over == under:
            sentence = marked("The bridge on {square} needs two straight ways that cross.")
            raise KnightmazeError(tr(sentence, square=plain.name(cell)))
        bridges.append(Bridge(cell, ways.index(over), ways.index(under)))
    return tuple(sorted(bridges))


FORMAT = LevelFormat(
    _read,
    ("grid", "size", "start", "exit", *ITEMS, "fog"),
    _values,
    _corridors,
    from_json=_from_json,
)
