"""The walk that a path drawn in a maze stands for. It shows cells, but not their order."""

from collections.abc import Collection
from dataclasses import replace

from knightmaze.core.grid import SIDE_STEPS, VOID
from knightmaze.core.level import Level
from knightmaze.core.search import breadth_first
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import after_colon
from knightmaze.formats.read.reading import BadMoveError
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.walls import side_offsets
from knightmaze.kinds.table import solve
from knightmaze.language import tr

_TRIES_A_CELL = 30


def traced(maze: Maze, drawn: Collection[int], pulse: Pulse, links: bytes | None = None) -> Level:
    """`drawn` are the cells under the path, and `links` its sides, if the drawing shows them."""
    cells = {maze.start, *maze.exits, *maze.keys, *maze.doors, *maze.targets, *drawn}
    sides, offsets = bytearray(maze.grid.count), side_offsets(maze.grid.width)
    for cell in cells:
        open_ = (links or maze.sides)[cell] & ~VOID
        sides[cell] = sum(s for s, by in offsets.items() if open_ & s and cell + by in cells)
    within = replace(maze, sides=bytes(sides))
    way = solve(within, (), pulse).path
    if way and not (maze.keys or maze.targets) and not {*way}.issuperset(drawn):
        # It may run beside itself, and is then longer than the shortest way over its cells.
        way = _over_all(within, {*drawn} - {maze.start, *maze.exits}) or way
    if way:
        return Level(maze, moves=way)
    came_from = dict(breadth_first(maze.start, lambda cell: _unlocked(within, cell)))
    walk = [next(reversed(came_from))]
    while (before := came_from[walk[-1]]) is not None:
        walk.append(before)
    level = Level(maze, moves=tuple(reversed(walk)))
    if beyond := {*drawn} - {*came_from}:
        raise _broken(level, walk[0], beyond)
    return level


def _unlocked(maze: Maze, cell: int) -> list[int]:
    """An exit ends the walk, and doors stay shut, so that what is traced is always legal."""
    return [] if cell in maze.exits else [to for to in maze.passages(cell) if to not in maze.doors]


def _over_all(maze: Maze, drawn: set[int]) -> tuple[int, ...] | None:
    """A walk to an exit that uses each drawn cell once, if a short search finds one."""
    walk, left = [maze.start], set(drawn)
    options = [maze.passages(maze.start)]
    for _ in range(1000 + _TRIES_A_CELL * len(drawn)):
        if not options[-1]:
            options.pop()
            if not options:
                break
            left.add(walk.pop())
        elif (cell := options[-1].pop()) in maze.exits and not left:
            return (*walk, cell)
        elif cell in left:
            left.remove(cell)
            walk.append(cell)
            # Taking the cell with the fewest ways on first seldom strands one.
            onward = sorted(
                maze.passages(cell), key=lambda to: -len(left.intersection(maze.passages(to)))
            )
            options.append(onward)
    return None


def _broken(level: Level, last: int, beyond: set[int]) -> BadMoveError:
    maze = level.puzzle
    assert isinstance(maze, Maze)
    grid, number = maze.grid, max(len(level.moves), 1) + 1
    walled = [
        to for to in grid.around(last, SIDE_STEPS) if to in beyond and to not in maze.passages(last)
    ]
    if walled:
        cause = tr(
            "There is a wall between {here} and {to}.",
            here=grid.name(last),
            to=grid.name(walled[0]),
        )
    else:
        nearest = min(beyond, key=lambda to: (sum(map(abs, grid.step_between(last, to))), to))
        cause = tr(
            "The path breaks off at {here} and goes on at {to}.",
            here=grid.name(last),
            to=grid.name(nearest),
        )
    sentence = tr("Move {number} is illegal: {cause}", number=number, cause=after_colon(cause))
    return BadMoveError(sentence, level, [*level.moves, *sorted(beyond)])
