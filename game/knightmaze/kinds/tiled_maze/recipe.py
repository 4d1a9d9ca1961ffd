"""A seeded maze on another grid, or with bridges. `maze --grid` and `--weave` lead here."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.pace import paced
from knightmaze.core.recipe import Option, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.search import breadth_first
from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.woven import with_bridges
from knightmaze.core.work import Pulse, portion, steady, unwatched
from knightmaze.kinds.maze import extras
from knightmaze.kinds.maze.generators.any_grid import GENERATORS, Ground, plan_bridges
from knightmaze.kinds.maze.generators.chance import Chance
from knightmaze.kinds.maze.recipe import BaseMazeRecipe
from knightmaze.kinds.maze.tiled import MOST_CELLS, Link, TiledMaze, checked_tiling, sides_of
from knightmaze.kinds.shared.choosing import MOST_CANDIDATES
from knightmaze.kinds.shared.wandering import check_gradable
from knightmaze.language import marked, tr

_FOR_PLAIN_SQUARES = ("outline", "order", "origin")


@dataclass(frozen=True)
class TiledRecipe(BaseMazeRecipe):
    tiling: str = option(marked("Grid"), marked("The shape of the cells."), *TILINGS, flag="grid")
    weave: bool = option(
        marked("Bridges"),
        marked("Passages cross over and under by bridges."),
        False,
        True,
        caption="weave",
    )

    puzzle_type = TiledMaze

    def __post_init__(self) -> None:
        super().__post_init__()
        plain = checked_tiling(self.tiling, self.grid)
        if self.generator not in GENERATORS:
            raise KnightmazeError(
                tr("Recursive division needs plain square cells: choose another generator.")
            )
        if self.weave and not plain.straight_ways:
            raise KnightmazeError(
                tr("A bridge needs two straight ways that cross: weave a square or a hex grid.")
            )
        if self.weave and min(self.grid.width, self.grid.height) < 3:
            sentence = marked("{size} is too small for a bridge: that needs at least 3x3.")
            raise KnightmazeError(tr(sentence, size=self.grid))
        check_gradable(self.grid, self.grade)
        self._check_room(plain.count)

    @classmethod
    def options(cls) -> list[Option]:
        return [each for each in super().options() if each.name not in _FOR_PLAIN_SQUARES]

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        return TILINGS[str(values.get("tiling", cls.tiling))].usual_size

    @classmethod
    def size_limit(cls) -> str:
        return f"up to {MOST_CELLS:,} cells in all"

    def build(self, pulse: Pulse = unwatched) -> TiledMaze:
        return self.carve(pulse)[1]

    def carve(self, pulse: Pulse = unwatched) -> tuple[list[Link], TiledMaze]:
        """The maze, and its passages in the order of their opening. Loops come after those."""
        pulse = steady(pulse)
        return self._best(self._candidates(pulse), pulse)

    def _candidates(self, pulse: Pulse) -> Iterator[tuple[list[Link], TiledMaze]]:
        plain = checked_tiling(self.tiling, self.grid)
        starts, exit_ = plain.ends
        for number in range(MOST_CANDIDATES):
            graded = self.grade != "any"
            share = portion(pulse, number, number + self._patience) if graded else pulse
            chance = Chance(Stream("tiles1", self.tiling, str(self.grid), self.seed, number))
            tiling = with_bridges(plain, plan_bridges(plain, chance) if self.weave else ())
            digging = GENERATORS[self.generator](Ground(tiling, chance, share))
            links = list(paced(digging, portion(share, 0, 2), tiling.count))
            maze = TiledMaze(tiling, sides_of(tiling, links), starts[0], (exit_,), fog=self.fog)
            if len(starts) > 1:
                # The farthest, or the middle of a round maze could be a few steps from its start.
                *_, start = (c for c, _ in breadth_first(exit_, maze.passages) if c in starts)
                maze = replace(maze, start=start)
            with suppress(extras.NoRoom):
                yield links, self._furnish(maze, chance, portion(share, 1, 2))


VARIANTS = (TiledRecipe,)
