from dataclasses import dataclass

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Recipe
from knightmaze.core.rng import Stream
from knightmaze.core.work import unwatched
from tests.kinds.lamps.model.rules import Lamps


@dataclass(frozen=True)
class LampsRecipe(Recipe):
    puzzle_type = Lamps
    title = "Lamps"
    summary = "Switch every lamp off."
    usual_grid = Grid(4, 3)
    code_name = "lamps1"

    def build(self, pulse=unwatched):
        dark = Lamps(self.grid, frozenset())
        lines = list(range(len(dark.lines)))
        Stream("lamps1", self.seed).shuffle(lines)
        return Lamps(self.grid, dark.shining(lines[:3]))
