"""A seeded maze: its options, and the order in which they are applied."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from knightmaze.errors import KnightmazeError
from knightmaze.grid import Grid
from knightmaze.maze import extras
from knightmaze.maze.generators import GENERATORS, Carving, Plot, dfs
from knightmaze.maze.generators.chance import Chance
from knightmaze.maze.grade import measure, pick
from knightmaze.maze.outline import OUTLINES, corners, floor_of
from knightmaze.maze.rules import MOST_KEYS, MOST_TARGETS, Maze
from knightmaze.recipe import GRADES, Recipe, option
from knightmaze.rng import Stream
from knightmaze.work import Pulse, portion, unwatched


@dataclass(frozen=True)
class MazeRecipe(Recipe):
    generator: str = option("Style", "The algorithm that makes the passages.", *GENERATORS)
    grade: str = option("Grade", "How much the wrong turnings cost.", "any", *GRADES)
    outline: str = option("Outline", "The shape that the maze fills.", *OUTLINES)
    fog: bool = option("Fog", "See only along corridors, and what you have seen.", False, True)
    loops: bool = option("Loops", "More than one way round.", False, True)
    keys: int = option("Keys", "Locked doors, each with a key to find.", *range(MOST_KEYS + 1))
    targets: int = option(
        "Targets", "Things to collect before the exit opens.", *range(MOST_TARGETS + 1)
    )
    order: str = option(
        "Order",
        "How depth-first search tries directions: fixed is left, right, up, down.",
        "random",
        "fixed",
    )
    origin: str = option("Start", "The square where carving and the player start.", flag="from")

    puzzle_type = Maze
    title = "Maze"
    summary = "Find the way from the start to the exit."
    usual_grid = Grid(20, 15)
    code_name = "maze1"

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.order == "fixed" and self.generator != "dfs":
            raise KnightmazeError(f"Only dfs has a fixed order, so {self.generator} cannot use it.")
        if self.order == "fixed" and self.grade != "any":
            raise KnightmazeError("The fixed order always carves one maze, so it has no grades.")
        floor = floor_of(self.outline, self.grid)
        if self.origin and not floor[self.grid.square(self.origin)]:
            raise KnightmazeError(f"The start, {self.origin}, is outside the {self.outline}.")

    def build(self, pulse: Pulse = unwatched) -> Maze:
        return self.carve(pulse)[1]

    def carve(self, pulse: Pulse = unwatched) -> tuple[Carving, Maze]:
        """The maze, and the carving behind it. Loops are opened after the carving's last step."""

        def miss(candidate: tuple[Carving, Maze]) -> int:
            if self.grade == "any":
                return 0
            walls = replace(candidate[1], keys=(), doors=(), targets=())
            return measure(walls, lambda _: pulse(None)).miss(self.grade)

        chosen = pick(self._candidates(pulse), miss)
        if chosen is None:
            raise KnightmazeError(f"{self.grid} is too small to hold all that.")
        return chosen

    def _candidates(self, pulse: Pulse) -> Iterator[tuple[Carving, Maze]]:
        grid, floor = self.grid, floor_of(self.outline, self.grid)
        start, exit_ = self._ends(floor)
        plot = Plot(grid, floor, start)
        carve = dfs.carve_fixed if self.order == "fixed" else GENERATORS[self.generator].carve
        for number in range(max(4, min(200, 2_000_000 // grid.count))):
            labels = ("maze1", str(grid), self.seed, number)
            carving = carve(plot, Stream(*labels), portion(pulse, 0, 2))
            sides = carving.sides(pulse=portion(pulse, 1, 2))
            maze = Maze(grid, sides, start, (exit_,), fog=self.fog)
            chance = Chance(Stream(*labels, "extras"))
            try:
                if self.keys:
                    detours = self.order != "fixed"
                    maze = extras.with_keys(maze, self.keys, chance, pulse, detours=detours)
                if self.targets:
                    maze = extras.with_targets(maze, self.targets, chance, pulse)
                if self.loops:
                    maze = extras.with_loops(maze, chance, pulse)
            except extras.NoRoom:
                continue
            yield carving, maze

    def _ends(self, floor: bytes) -> tuple[int, int]:
        cells = corners(self.grid, floor)
        if not self.origin:
            return cells[0], cells[-1]
        start = self.grid.square(self.origin)
        return start, max(
            reversed(cells), key=lambda cell: sum(map(abs, self.grid.step_between(start, cell)))
        )
