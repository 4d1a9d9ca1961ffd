"""What the maze views share: the game's own maze for a setup, and its marks and counts."""

import numpy as np

from knightmaze.core.grid import VOID
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators import Carving
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.language import marked
from knightmaze.lessons.model import Lesson, sizes
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Mark, view
from knightmaze.picture.palette import Ink

SIZES = sizes("12x9 20x15 40x30 80x60 200x200")
GRIDS = {
    "square": ("square", False),
    "hex": ("hex", False),
    "triangle": ("triangle", False),
    "round": ("round", False),
    "weave": ("square", True),
    "hex-weave": ("hex", True),
}
"""Each with what `maze` calls its --grid and --weave."""


class MakingLesson(Lesson):
    """A maze being made. It is the very maze that the game plays for this size and seed."""

    play_label = marked("Play this maze")
    uses_seed = True

    def carve(self, generator: str, pulse: Pulse) -> Carving:
        origin = "" if self.setup.start is None else self.grid.name(self.setup.start)
        outline = self.setup.options.get("outline", MazeRecipe.outline)
        self.recipe = MazeRecipe(
            self.grid, self.setup.seed, generator=generator, outline=outline, origin=origin
        )
        carving, self.maze = self.recipe.carve(pulse)
        self.void = view(self.maze.sides) & np.uint8(VOID)
        self.cell_count = carving.plot.count
        self.root = carving.plot.cell(carving.plot.start)
        """Where the carving began, which need not be where the player does."""
        return carving

    def level(self, step: int) -> Level | None:
        return Level(self.maze, self.recipe)

    def can_start(self, cell: int) -> bool:
        return not self.void[cell]


def ends(maze: BaseMaze, ink: Ink = Ink.GOOD) -> list[Mark]:
    exits = (Mark(cell, Icon.EXIT, ink, 0.64) for cell in maze.exits)
    return [Mark(maze.start, Icon.RING, ink, 0.52), *exits]


def dead_ends_and_junctions(sides: Bytes) -> tuple[int, int]:
    ways = np.bitwise_count(sides & np.uint8(VOID - 1))
    return int(np.count_nonzero(ways == 1)), int(np.count_nonzero(ways > 2))
