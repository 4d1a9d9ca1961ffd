"""`knightmaze try solve` and `try carve`: mazes to be solved, and sizes to be carved."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.formats.judging import judge
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.judging.tasks import Case, Task
from knightmaze.formats.read.source import Hints, Spot
from knightmaze.kinds.maze.files.text import MazeWriter
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.terminal.carved import judge_carving

_DEEP = 1100
"""Python allows 1,000 nested calls."""
_FEWEST_TO_DIFFER = 50
"""In fewer cells, two seeds might give one maze by chance."""
_TO_SOLVE = (
    ("tiny", Grid(2, 2)),
    ("small", Grid(5, 5)),
    ("not square", Grid(12, 4)),
    ("backwards", Grid(4, 9)),
    ("loops", Grid(8, 6)),
    ("no path", Grid(6, 4)),
    ("loops, backwards", Grid(20, 15)),
    ("loops, no path", Grid(7, 5)),
    ("1,000 cells deep", Grid(70, 70)),
    ("large, loops", Grid(150, 100)),
)


class _InBlocks(Case):
    pair = "the drawing's (row, column)"

    def spot(self, cell: int) -> Spot:
        column, row = self.grid.locate(cell)
        return 2 * column + 1, 2 * row + 1


class SolveCase(_InBlocks):
    def judge(self, output: bytes, earlier: Mapping[str, Finding], pulse: Pulse) -> Finding:
        return judge(output, self.level, Hints(gaps=()), pulse)


class CarveCase(_InBlocks):
    def judge(self, output: bytes, earlier: Mapping[str, Finding], pulse: Pulse) -> Finding:
        found = judge_carving(output, self.grid, pulse)
        if found.result != "correct" or self.grid.count < _FEWEST_TO_DIFFER:
            return found
        for given, other in earlier.items():
            if given == self.input and other.level != found.level:
                reason = "The same seed gave another maze before: take all chance from the seed."
                return replace(found, result="illegal", reason=reason)
            if given != self.input and other.level == found.level:
                reason = f"Seed {given.split()[-1]} gave the very same maze: use the seed."
                return replace(found, result="illegal", reason=reason)
        return found


def _varied(grid: Grid, stream: Stream | None) -> Grid:
    more = stream.below(3) if stream else 0
    return Grid(grid.width + more, grid.height + more)


def _walled_off(maze: Maze) -> Maze:
    """With a wall across the middle of each way through."""
    while path := solve(maze).path:
        sides, middle = bytearray(maze.sides), len(path) // 2
        for here, there in (path[middle - 1 : middle + 1], path[middle : middle - 2 : -1]):
            sides[here] &= ~maze.grid.side_towards(here, there)
        maze = replace(maze, sides=bytes(sides))
    return maze


def _to_solve(stream: Stream | None) -> Iterator[Case]:
    seeds = stream or Stream("try")
    for teaches, usual in _TO_SOLVE:
        grid, length = _varied(usual, stream), -1
        origin = grid.name(grid.count - 1) if "backwards" in teaches else ""
        while length < _DEEP * ("deep" in teaches):
            seed = str(seeds.below(10**6))
            recipe = MazeRecipe(grid, seed, loops="loops" in teaches, origin=origin)
            length = len(solve(maze := recipe.build()).path)
        level = Level(maze := _walled_off(maze)) if "no path" in teaches else Level(maze, recipe)
        rows = MazeWriter(maze).draw()
        text = "\n".join([f"{len(rows[0])} {len(rows)}", *rows, ""])
        yield SolveCase(f"{grid}, {teaches}", text, grid, level)


def _to_carve(stream: Stream | None) -> Iterator[Case]:
    seeds = stream or Stream("try")

    def case(grid: Grid, teaches: str) -> CarveCase:
        seed = 1 + seeds.below(10**6)
        return CarveCase(f"{grid}, {teaches}", f"{grid.width} {grid.height} {seed}\n", grid)

    yield case(_varied(Grid(2, 2), stream), "tiny")
    yield case(_varied(Grid(5, 5), stream), "small")
    yield (first := case(_varied(Grid(12, 6), stream), "not square"))
    yield replace(first, name=f"{first.grid}, the same seed")
    yield case(first.grid, "another seed")
    yield case(_varied(Grid(4, 15), stream), "not square")
    yield case(Grid(_varied(Grid(7, 1), stream).width, 1), "one row")
    yield case(_varied(Grid(70, 70), stream), "1,000 cells deep")
    yield case(_varied(Grid(150, 100), stream), "large")


_STARTERS = Path(__file__).with_name("starters")
TASKS = (Task("solve", _to_solve, _STARTERS, has_steps=True), Task("carve", _to_carve, _STARTERS))
