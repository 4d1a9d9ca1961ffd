"""How hard any maze is: what it costs a walker who always tries the branch nearest the exit.

The walker is a depth-first search that remembers where it has been. Of the ways on, it takes the
one whose next cell is nearest to its goal, by `Grid.distance`. Every step that it takes beyond
the shortest way is wasted.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from math import isqrt

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Answer
from knightmaze.core.recipe import grade_name
from knightmaze.core.search import Neighbours
from knightmaze.core.work import Pulse, paced, turns
from knightmaze.kinds.shared.choosing import OFF_GRADE
from knightmaze.language import tr, trn

# Wasted steps for each 100 cells. A generator aims well inside what earns each word.
_MEDIUM_FROM, _HARD_FROM = 25, 80
_AIMS = {"easy": (2, 15), "medium": (40, 50), "hard": (110, 200)}
_DECISIONS = {"easy": 1, "medium": 3, "hard": 4}
"""The fewest decisions to aim for, in eighths of the side of a square with as many cells."""


@dataclass(frozen=True)
class Measure:
    steps: int
    """The fewest moves that finish."""
    decisions: int
    """How often the shortest way offers more than one way on."""
    wasted: int
    cells: int
    items: int = 0
    """Keys and targets."""

    @property
    def _thousandths(self) -> int:
        """The waste for its size. Each item to seek counts as two fifths as many cells again."""
        return 5000 * self.wasted // (self.cells * (5 + 2 * self.items))

    @property
    def word(self) -> str:
        percent = self._thousandths // 10
        return "easy" if percent < _MEDIUM_FROM else "medium" if percent < _HARD_FROM else "hard"

    def sentence(self, moves: Callable[[int], str]) -> str:
        """`moves` counts them in the kind's own word."""
        return tr(
            "It can be solved. {grade}: {moves}, {choices}; guessing wastes {wasted}.",
            grade=grade_name(self.word),
            moves=moves(self.steps),
            choices=trn("{count:,} choice", "{count:,} choices", self.decisions),
            wasted=moves(self.wasted),
        )

    def miss(self, grade: str) -> int:
        """How far this falls from a grade's aim, roughly in thousandths; 0 if it will do."""
        least, most = _AIMS[grade]
        decisions = max(1, isqrt(self.cells) * _DECISIONS[grade] // 8)
        too_few = 100 * max(decisions - self.decisions, 0) // decisions
        astray = max(10 * least - self._thousandths, self._thousandths - 10 * most, 0)
        return astray + too_few + OFF_GRADE * (self.word != grade)


def shortest_way(answer: Answer) -> tuple[int, ...]:
    """The path of a solver's answer. A puzzle that has none cannot be measured."""
    if answer.reason:
        raise KnightmazeError(answer.reason.sentence)
    return answer.decided().path


def decisions_on(route: Sequence[int], neighbours: Callable[[int], list[int]], pulse: Pulse) -> int:
    onward = paced(route[1:-1], pulse)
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

    def distance(cell: int) -> int:
        return min([grid.distance(cell, goal) for goal in goals])

    nearness = distance if goals[1:] else partial(grid.distance, goals[0])
    visited = bytearray(grid.count)
    for cell in shut:
        visited[cell] = True
    untried, cell, depth = [], start, 0
    for entered in turns(grid.count, pulse):
        if cell in goals:
            # Every step was taken back, but for those of the way that is left.
            return 2 * entered - depth
        visited[cell] = True
        depth += 1
        onward = [each for each in neighbours(cell) if not visited[each]]
        if len(onward) == 1:
            cell = onward[0]
            continue
        untried += [(each, depth) for each in sorted(onward, key=nearness)[::-1]]
        while visited[cell]:
            cell, depth = untried.pop()
    raise ValueError("no goal can be reached")


def check_gradable(grid: Grid, grade: str) -> None:
    if grade != "any" and min(grid.width, grid.height) < 5:
        raise KnightmazeError(
            tr("{size} is too small to have a grade: that needs at least 5x5.", size=grid)
        )
