"""A seeded knight maze: stepping stones laid by depth-first search over knight's moves.

A stone is laid only where exactly one stone is a knight's move away: the one that the search came
from. So the stones form a tree, with real dead ends and no short cut. The exit is the stone that
is the most jumps from the start or, to meet a grade, a dead end at least two thirds as far.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from knightmaze.errors import KnightmazeError
from knightmaze.grid import KNIGHT_STEPS, Grid
from knightmaze.knight_maze.grade import measure
from knightmaze.knight_maze.rules import Stones
from knightmaze.maze.grade import candidate_count, check_gradable, pick
from knightmaze.maze.pace import steady
from knightmaze.recipe import GRADES, Recipe, option
from knightmaze.rng import Stream
from knightmaze.search import Visit, depth_first
from knightmaze.work import Pulse, unwatched

_OTHER_EXITS = 2
_UNFIT = 10_000


def lay_stones(grid: Grid, start: int, stream: Stream) -> Iterator[Visit]:
    """Each stone as it is laid, with the stone before it."""
    stones_in_reach = bytearray(grid.count)

    def places(stone: int) -> Iterator[int]:
        cells = grid.around(stone, KNIGHT_STEPS)
        for cell in cells:
            stones_in_reach[cell] += 1
        stream.shuffle(cells)
        # Lazily, because stones laid down one branch rule out places in the next.
        return (cell for cell in cells if stones_in_reach[cell] == 1)

    return depth_first(start, places)


@dataclass(frozen=True)
class KnightMazeRecipe(Recipe):
    grade: str = option("Grade", "How much the wrong turnings cost.", "any", *GRADES)

    puzzle_type = Stones
    title = "Knight maze"
    summary = "Cross the stepping stones by knight's jumps."
    usual_grid = Grid(12, 12)
    code_name = "knight1"

    def __post_init__(self) -> None:
        super().__post_init__()
        if min(self.grid.width, self.grid.height) < 3 or self.grid.count < 12:
            raise KnightmazeError(
                f"{self.grid} is too small for dead ends: a knight maze needs at least 3x4."
            )
        check_gradable(self.grid, self.grade)

    def build(self, pulse: Pulse = unwatched) -> Stones:
        pulse = steady(pulse)

        def miss(stones: Stones) -> int:
            measured = measure(stones, lambda _: pulse(None))
            # The search can wall itself in early, or lay one line of stones with no turning.
            if not measured.decisions or 3 * measured.cells < self.grid.count:
                return _UNFIT
            return 0 if self.grade == "any" else measured.miss(self.grade)

        chosen = pick(self._candidates(pulse), miss)
        assert chosen is not None
        return chosen

    def _candidates(self, pulse: Pulse) -> Iterator[Stones]:
        grid, count = self.grid, candidate_count(self.grid)
        for number in range(count):
            stream = Stream("knight1", str(grid), self.seed, number)
            start = stream.below(grid.count)
            jumps: dict[int, int] = {}
            dead_ends: dict[int, int] = {}
            for stone, before in lay_stones(grid, start, stream):
                pulse(number / count)
                dead_ends[stone] = jumps[stone] = 0 if before is None else jumps[before] + 1
                if before in dead_ends:
                    del dead_ends[before]
            stones, farthest = frozenset(jumps), max(jumps, key=jumps.__getitem__)
            yield Stones(grid, stones, start, farthest)
            if self.grade != "any":
                far = [end for end in dead_ends if 3 * jumps[end] >= 2 * jumps[farthest]]
                for _ in range(_OTHER_EXITS):
                    yield Stones(grid, stones, start, stream.choice(far))
