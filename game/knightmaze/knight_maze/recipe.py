"""A seeded knight maze: stepping stones laid by depth-first search over knight's moves.

A stone is laid only where exactly one stone is a knight's move away: the one that the search came
from. So the stones form a tree, with real dead ends and no short cut. The exit is the stone that
is the most jumps from the start.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from knightmaze.errors import KnightmazeError
from knightmaze.grid import KNIGHT_STEPS, Grid
from knightmaze.knight_maze.grade import measure
from knightmaze.knight_maze.rules import Stones
from knightmaze.maze.grade import pick
from knightmaze.recipe import GRADES, Recipe, option
from knightmaze.rng import Stream
from knightmaze.search import Visit, depth_first
from knightmaze.work import Pulse, unwatched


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
        if min(self.grid.width, self.grid.height) < 4:
            raise KnightmazeError(f"{self.grid} is too small: a knight maze needs at least 4x4.")

    def build(self, pulse: Pulse = unwatched) -> Stones:
        def miss(stones: Stones) -> int:
            return 0 if self.grade == "any" else measure(stones, pulse).miss(self.grade)

        chosen = pick((self._candidate(number, pulse) for number in range(100)), miss)
        assert chosen
        return chosen

    def _candidate(self, number: int, pulse: Pulse) -> Stones:
        stream = Stream("knight1", str(self.grid), self.seed, number)
        start = stream.below(self.grid.count)
        jumps: dict[int, int] = {}
        for stone, before in lay_stones(self.grid, start, stream):
            pulse(None)
            jumps[stone] = 0 if before is None else jumps[before] + 1
        return Stones(self.grid, frozenset(jumps), start, max(jumps, key=jumps.__getitem__))
