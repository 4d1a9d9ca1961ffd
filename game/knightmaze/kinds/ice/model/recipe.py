"""The recipe of a maze on ice."""

from dataclasses import dataclass
from typing import cast

from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import GRADES, Recipe, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.kinds.shared.choosing import climb
from knightmaze.language import marked


@dataclass(frozen=True)
class IceRecipe(Recipe):
    grade: str = option(marked("Grade"), marked("How much planning it takes."), "any", *GRADES)
    targets: int = option(
        marked("Treasures"), marked("Things to collect before the exit opens."), *range(4)
    )
    ice: bool = option(
        marked("Ice"), marked("An open room: you slide until something stops you."), False, True
    )

    puzzle_type = Rink
    title = marked("Ice")
    summary = marked("Slide to the exit. Some slides cannot be taken back.")
    usual_grid = Grid(10, 8)
    sides = range(5, Rink.longest_side + 1)
    code_name = "maze1"
    is_variant = True

    def __post_init__(self) -> None:
        object.__setattr__(self, "ice", True)
        super().__post_init__()
        self._check_sides(marked("{size} is too small for ice: that needs at least {least}."))

    def build(self, pulse: Pulse = unwatched) -> Rink:
        # Imported here, since every `maze` command loads this recipe for its options.
        from knightmaze.kinds.ice.model.design import IceDesigner

        stream = Stream("ice1", str(self.grid), self.seed, self.grade, self.targets)
        return climb(IceDesigner(self.grid, stream, self.grade, self.targets), self.grid, pulse)

    def grade_of(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        from knightmaze.kinds.shared.planning import survey

        return survey(cast(Rink, puzzle), pulse).word
