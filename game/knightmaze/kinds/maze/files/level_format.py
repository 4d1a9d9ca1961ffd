"""A maze in a level file, and in what the commands print."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.level_format import Fields, LevelFormat, from_rows
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import grids
from knightmaze.formats.read.source import NO_HINTS
from knightmaze.kinds.maze.files import block_maze, line_maze, plan, symbols
from knightmaze.kinds.maze.model.square import Maze


def _values(maze: Maze) -> dict[str, object]:
    values: dict[str, object] = {"fog": True} if maze.fog else {}
    if any(list(cells) != sorted(cells) for cells in (maze.exits, maze.targets)):
        values["order"] = " ".join(maze.grid.names((*maze.exits, *maze.targets)))
    return values


def _drawn(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    if lined := line_maze.find(rows, pulse):
        drawn = line_maze.plan_of(lined[0])
    else:
        table = block_maze.narrowed(grids.whole(rows))
        drawn = symbols.of(table, NO_HINTS, pulse).plan(table)
    maze = plan.built(drawn, pulse).level.puzzle
    assert isinstance(maze, Maze)
    return Level(replace(maze, fog=True) if fields.get("fog", False) else maze)


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    maze = _drawn(rows, fields, pulse).puzzle
    assert isinstance(maze, Maze)
    order = fields.squares("order", maze.grid)

    def ordered(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(cells, key=[*order, *cells].index))

    if order:
        maze = replace(maze, exits=ordered(maze.exits), targets=ordered(maze.targets))
    return Level(maze)


def _completed(drawn: Maze, coded: Maze, moves: Sequence[int], exact: bool) -> Maze:
    # A drawing gives exits and targets in reading order.
    exits = coded.exits if {*coded.exits} == {*drawn.exits} else drawn.exits
    targets = coded.targets if {*coded.targets} == {*drawn.targets} else drawn.targets
    return replace(drawn, exits=exits, targets=targets, fog=drawn.fog if exact else coded.fog)


FORMAT = LevelFormat(
    _read, ("fog", "order"), _values, from_json=partial(from_rows, _drawn), completed=_completed
)
