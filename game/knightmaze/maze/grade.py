"""How hard a maze is: what it costs a walker who always tries the branch nearest the exit.

The walker is a depth-first search that remembers where it has been. Of the ways on, it takes the
one whose next cell is the fewest files and ranks from its goal. Every step that it takes beyond
the shortest way is wasted.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import isqrt
from typing import TypeVar

from knightmaze.errors import KnightmazeError
from knightmaze.grid import VOID, Grid
from knightmaze.maze.pace import paced, turns
from knightmaze.maze.route import solve
from knightmaze.maze.rules import Maze
from knightmaze.puzzle import Answer
from knightmaze.search import Neighbours
from knightmaze.work import OutOfTime, Pulse, portion, unwatched

T = TypeVar("T")

# Wasted steps for each 100 cells. A generator aims well inside what earns each word.
_MEDIUM_FROM, _HARD_FROM = 25, 80
_AIMS = {"easy": (2, 15), "medium": (40, 50), "hard": (110, 200)}
_DECISIONS = {"easy": 1, "medium": 3, "hard": 4}
"""The fewest decisions to aim for, in eighths of the side of a square with as many cells."""

_CELLS_TO_TRY = 1_200_000


@dataclass(frozen=True)
class Measure:
    steps: int
    """The fewest moves that finish."""
    decisions: int
    """How often the shortest way offers more than one way on."""
    wasted: int
    cells: int

    @property
    def word(self) -> str:
        percent = 100 * self.wasted // self.cells
        return "easy" if percent < _MEDIUM_FROM else "medium" if percent < _HARD_FROM else "hard"

    def miss(self, grade: str) -> int:
        """How far this falls from a grade's aim, roughly in thousandths; 0 if it will do."""
        least, most = _AIMS[grade]
        wasted = 1000 * self.wasted // self.cells
        decisions = max(1, isqrt(self.cells) * _DECISIONS[grade] // 8)
        too_few = 100 * max(decisions - self.decisions, 0) // decisions
        return max(10 * least - wasted, wasted - 10 * most, 0) + too_few


def measure(maze: Maze, pulse: Pulse = unwatched) -> Measure:
    """Measure a maze. With keys or targets, the walker seeks each in the shortest way's order."""
    route = shortest_way(solve(maze, (), portion(pulse, 0, 2)))
    wanted = {*maze.keys, *maze.targets}
    stops = [maze.start, *dict.fromkeys(cell for cell in route if cell in wanted), route[-1]]
    walked = 0
    for index, (start, goal) in enumerate(pairwise(stops)):
        locked = [door for door in maze.doors if not maze.admits(door, stops[: index + 1])]
        goals = maze.exits if goal in maze.exits else (goal,)
        leg_pulse = portion(portion(pulse, 1, 2), index, len(stops) - 1)
        walked += wander(maze.grid, maze.passages, start, goals, locked, leg_pulse)
    steps, cells = len(route) - 1, maze.grid.count - maze.sides.count(VOID)
    return Measure(steps, decisions_on(route, maze.passages, pulse), walked - steps, cells)


def shortest_way(answer: Answer) -> tuple[int, ...]:
    """The path of a solver's answer. A puzzle that has none cannot be measured."""
    if answer.reason:
        raise KnightmazeError(answer.reason.sentence)
    if answer.verdict == "unknown":
        raise OutOfTime
    return answer.path


def decisions_on(route: Sequence[int], neighbours: Callable[[int], list[int]], pulse: Pulse) -> int:
    onward = paced(route[1:], len(route) - 2, lambda _: pulse(None))
    return (len(neighbours(route[0])) > 1) + sum(len(neighbours(cell)) > 2 for cell in onward)


def wander(
    grid: Grid,
    neighbours: Neighbours,
    start: int,
    goals: Sequence[int],
    shut: Iterable[int],
    pulse: Pulse,
) -> int:
    """The steps that the walker takes to one of the goals, those back out of dead ends included."""
    width = grid.width
    places = [grid.locate(goal) for goal in goals]

    def distance(cell: int) -> int:
        return min([abs(cell % width - x) + abs(cell // width - y) for x, y in places])

    visited = bytearray(grid.count)
    for cell in (start, *shut):
        visited[cell] = True
    stack = [start]
    for steps in turns(2 * grid.count, pulse):
        if stack[-1] in goals:
            return steps
        onward = [cell for cell in neighbours(stack[-1]) if not visited[cell]]
        if onward:
            cell = min(onward, key=distance) if len(onward) > 1 else onward[0]
            visited[cell] = True
            stack.append(cell)
        else:
            stack.pop()
    raise ValueError("no goal can be reached")


def candidate_count(grid: Grid) -> int:
    """How many candidates may be tried. The bound is on work, never on time."""
    # A random walk crosses a long thin grid in about the square of its length.
    work = max(grid.count, max(grid.width, grid.height) ** 2 // 8)
    return max(8, min(400, _CELLS_TO_TRY // work))


def check_gradable(grid: Grid, grade: str) -> None:
    if grade != "any" and min(grid.width, grid.height) < 5:
        raise KnightmazeError(f"{grid} is too small to have a grade: that needs at least 5x5.")


def pick(candidates: Iterable[T], miss: Callable[[T], int]) -> T | None:
    """The first candidate that does not miss, or else the nearest miss."""
    best: tuple[int, T] | None = None
    for candidate in candidates:
        by = miss(candidate)
        if not by:
            return candidate
        if best is None or by < best[0]:
            best = by, candidate
    return best[1] if best else None
