"""The recipe of a knight maze with guards or sinking stones."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import ALL_GRADES, Recipe, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.knight_maze.model.design import StonesDesigner
from knightmaze.kinds.knight_maze.model.grade import plan_of
from knightmaze.kinds.knight_maze.model.rules import LONGEST_WITH_MECHANICS, Stones
from knightmaze.kinds.shared.choosing import climb
from knightmaze.language import marked, tr

_MOST_GUARDS, _MOST_ON_SINKING_STONES = 8, 3
_CELLS_PER_GUARD = 6


@dataclass(frozen=True)
class PlannedRecipe(Recipe):
    grade: str = option(marked("Grade"), marked("How much planning it takes."), "any", *ALL_GRADES)
    guards: int = option(
        marked("Guards"),
        marked("Chess pieces that attack squares until you capture them."),
        *range(_MOST_GUARDS + 1),
    )
    hidden: bool = option(
        marked("Hide attacks"),
        marked("Leave the squares that guards attack unmarked."),
        False,
        True,
        flag="hide-attacks",
        caption="unmarked",
    )
    sinking: bool = option(
        marked("Sinking"),
        marked("A stone sinks when you leave it, and there are treasures to collect."),
        False,
        True,
    )

    puzzle_type = Stones
    title = marked("Knight maze")
    summary = marked("Plan your jumps: the order matters.")
    usual_grid = Grid(7, 7)
    sides = range(5, LONGEST_WITH_MECHANICS + 1)
    code_name = "knight1"
    is_variant = True

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.guards and (self.hidden or not self.sinking):
            raise KnightmazeError(tr("Only guards attack squares: ask for some guards too."))
        self._check_sides(
            marked("Guards and sinking stones need a board from {least} to {most}, not {size}.")
        )
        if self.sinking and self.guards > _MOST_ON_SINKING_STONES:
            sentence = marked("Sinking stones have room for at most {few} guards, not {guards}.")
            raise KnightmazeError(tr(sentence, few=_MOST_ON_SINKING_STONES, guards=self.guards))
        if self.guards * _CELLS_PER_GUARD > self.grid.count:
            sentence = marked("{size} is too small for {guards} guards: try a bigger size.")
            raise KnightmazeError(tr(sentence, size=self.grid, guards=self.guards))

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        guards = int(str(values.get("guards", 0)))
        side = 8 if guards > 4 else 7 if guards > 2 or values.get("grade") == "hard" else 6
        return Grid(side, side)

    def build(self, pulse: Pulse = unwatched) -> Stones:
        options = self.grade, self.guards, self.sinking
        stream = Stream("planned1", str(self.grid), self.seed, *options)
        designer = StonesDesigner(self.grid, stream, *options)
        return replace(designer.puzzle(climb(designer, self.grid, pulse)), hidden=self.hidden)

    def grade_of(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        return plan_of(cast(Stones, puzzle), pulse).word
