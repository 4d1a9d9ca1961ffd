"""A maze in a level file, and in what the commands print."""

from collections.abc import Iterable
from dataclasses import replace

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.fields import Fields
from knightmaze.formats.level_format import LevelFormat
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read.json_level import from_rows
from knightmaze.kinds.maze.files import block_maze, line_maze, plan
from knightmaze.kinds.maze.model.square import Maze


def _values(maze: Maze) -> dict[str, object]:
    values: dict[str, object] = {"fog": True} if maze.fog else {}
    if any(list(cells) != sorted(cells) for cells in (maze.exits, maze.targets)):
        values["order"] = " ".join(maze.grid.names((*maze.exits, *maze.targets)))
    return values


def _read(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    if lined := line_maze.find(rows, pulse):
        maze = plan.built(line_maze.plan_of(lined[0]), pulse).level.puzzle
    else:
        maze = block_maze.read_own(rows, pulse)
    assert isinstance(maze, Maze)
    order = fields.squares("order", maze.grid)

    def ordered(cells: Iterable[int]) -> tuple[int, ...]:
        return tuple(sorted(cells, key=[*order, *cells].index))

    fog = fields.get("fog", False)
    if fog or order:
        maze = replace(maze, fog=fog, exits=ordered(maze.exits), targets=ordered(maze.targets))
    return Level(maze)


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    fog = fields.get("fog", False)
    return from_rows(fields, lambda rows: replace(block_maze.read_own(rows, pulse), fog=fog))


def _completed(level: Level, coded: Maze, exact: bool) -> Maze:
    drawn = level.puzzle
    assert isinstance(drawn, Maze)
    # A drawing gives exits and targets in reading order.
    exits = coded.exits if {*coded.exits} == {*drawn.exits} else drawn.exits
    targets = coded.targets if {*coded.targets} == {*drawn.targets} else drawn.targets
    return replace(drawn, exits=exits, targets=targets, fog=drawn.fog if exact else coded.fog)


FORMAT = LevelFormat(_read, ("fog", "order"), _values, from_json=_from_json, completed=_completed)
