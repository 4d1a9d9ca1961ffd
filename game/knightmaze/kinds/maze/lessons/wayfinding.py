"""Two more ways through a maze, beside the depth-first and breadth-first search of `search`."""

import heapq
from collections.abc import Callable, Iterable, Iterator

from knightmaze.core.grid import Step
from knightmaze.core.search import Neighbours, Visit, breadth_first, depth_first
from knightmaze.kinds.maze.rules import Maze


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


def steps_to_go(maze: Maze) -> Callable[[int], int]:
    """A*'s guess: the steps to the nearest exit if there were no walls."""
    between = maze.grid.step_between
    return lambda cell: min(sum(map(abs, between(cell, goal))) for goal in maze.exits)


def turns(heading: Step) -> dict[str, Step]:
    """The four ways to go on, in the order that keeps the left hand on the wall."""
    right, down = heading
    return {
        "left": (down, -right),
        "ahead": heading,
        "right": (-down, right),
        "back": (-right, -down),
    }


def follow_wall(maze: Maze) -> Iterator[tuple[int, str]]:
    """Keep the left hand on the wall, yielding each cell entered and the turn that led there.

    It needs no memory, and finds any exit that touches the same wall as the start. Otherwise it
    comes round to its first step again, and stops there instead of circling for ever.
    """
    cell, heading, first = maze.start, (1, 0), None
    while ways := maze.passages(cell):
        turn, heading, onward = next(
            (turn, step, to)
            for turn, step in turns(heading).items()
            if (to := maze.grid.step(cell, step)) is not None and to in ways
        )
        if (cell, onward) == first:
            return
        first = first or (cell, onward)
        cell = onward
        yield cell, turn


def _wall_visits(maze: Maze) -> Iterator[Visit]:
    last = maze.start
    yield last, None
    for cell, _ in follow_wall(maze):
        yield cell, last
        last = cell


def _to_an_exit(search: Callable[[Maze], Iterable[Visit]]) -> Callable[[Maze], Iterator[Visit]]:
    def stopped(maze: Maze) -> Iterator[Visit]:
        for visit in search(maze):
            yield visit
            if visit[0] in maze.exits:
                return

    return stopped


SEARCHES = {
    "solve-dfs": _to_an_exit(lambda maze: depth_first(maze.start, maze.passages)),
    "solve-bfs": _to_an_exit(lambda maze: breadth_first(maze.start, maze.passages)),
    "a-star": _to_an_exit(lambda maze: a_star(maze.start, maze.passages, steps_to_go(maze))),
    "wall-follower": _to_an_exit(_wall_visits),
}
