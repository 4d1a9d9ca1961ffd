"""Two more ways through a maze, beside the depth-first and breadth-first search of `search`."""

import heapq
import math
from collections.abc import Callable, Iterable, Iterator

from knightmaze.core.grid import Grid, Step
from knightmaze.core.search import Neighbours, Visit, breadth_first, depth_first
from knightmaze.kinds.maze.model.rules import BaseMaze

_AHEAD = 20
"""A way that bends by no more degrees than this goes straight on."""


def a_star(start: int, neighbours: Neighbours, guess: Callable[[int], int]) -> Iterator[Visit]:
    """Go on from the cell with the lowest sum of steps walked and steps guessed to remain.

    The guess never exceeds the truth, and changes by at most one a step, so each cell is reached by
    a shortest way. Among equal sums, the cell that seems nearest the goal goes first.
    """
    done: set[int] = set()
    waiting = [(guess(start), guess(start), start, start)]
    while waiting:
        total, to_go, cell, parent = heapq.heappop(waiting)
        if cell in done:
            continue
        done.add(cell)
        yield cell, None if cell == start else parent
        walked = total - to_go + 1
        for neighbour in neighbours(cell):
            if neighbour not in done:
                rest = guess(neighbour)
                heapq.heappush(waiting, (walked + rest, rest, neighbour, cell))


def _bearing(grid: Grid, origin: int, target: int) -> int:
    """In degrees clockwise from the right."""
    (x, y), (to_x, to_y) = grid.centre(origin), grid.centre(target)
    return round(math.degrees(math.atan2(to_y - y, to_x - x)))


def compass(grid: Grid, origin: int, target: int) -> Step:
    """The nearest of the eight directions."""
    angle = math.radians(round(_bearing(grid, origin, target) / 45) * 45)
    return round(math.cos(angle)), round(math.sin(angle))


def follow_wall(maze: BaseMaze) -> Iterator[tuple[int, str]]:
    """Keep the left hand on the wall, yielding each cell entered and the turn that led there.

    It needs no memory, and finds any exit that touches the same wall as the start. Otherwise it
    comes round to its first step again, and stops there instead of circling for ever.
    """
    cell, heading, first = maze.start, 0, None
    while ways := maze.passages(cell):
        # From just short of -180 degrees, the sharpest left, round to 180, the way back.
        angle, onward = min(
            (180 - (180 + heading - _bearing(maze.grid, cell, way)) % 360, way) for way in ways
        )
        turn = "left" if angle < -_AHEAD else "right" if angle > _AHEAD else "ahead"
        turn, heading = "back" if angle == 180 else turn, heading + angle
        if (cell, onward) == first:
            return
        first = first or (cell, onward)
        cell = onward
        yield cell, turn


def _wall_visits(maze: BaseMaze) -> Iterator[Visit]:
    last = maze.start
    yield last, None
    for cell, _ in follow_wall(maze):
        yield cell, last
        last = cell


def to_an_exit(maze: BaseMaze, visits: Iterable[Visit]) -> Iterator[Visit]:
    for visit in visits:
        yield visit
        if visit[0] in maze.exits:
            return


SEARCHES: dict[str, Callable[[BaseMaze], Iterator[Visit]]] = {
    "solve-dfs": lambda maze: depth_first(maze.start, maze.passages),
    "solve-bfs": lambda maze: breadth_first(maze.start, maze.passages),
    "a-star": lambda maze: a_star(maze.start, maze.passages, maze.grid.steps_to(maze.exits)),
    "wall-follower": _wall_visits,
}
