"""The recipe for a seeded tactic, and the week's dailies."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES, Recipe, Schedule, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tactic.model.generator import find_tactic
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES
from knightmaze.language import marked, tr

_USUAL_SIDES: dict[Value, int] = {"easy": 6, "medium": 7, "hard": 8}


@dataclass(frozen=True)
class TacticRecipe(Recipe):
    grade: str = option(
        marked("Grade"), marked("Whether the lowest count wins, ties or loses."), *GRADES
    )
    idea: str = option(
        marked("Idea"), marked("What defeats the most tempting wrong move."), "any", *IDEA_NAMES
    )

    puzzle_type = Tactic
    title = marked("Tactic")
    summary = marked("A tour in progress. Find the one move that keeps it alive.")
    usual_grid = Grid(6, 6)
    sides = range(6, 13)
    code_name = "tactic1"

    def __post_init__(self) -> None:
        self._check_sides(marked("A new tactic can be from {least} to {most}, not {size}."))
        super().__post_init__()

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        side = _USUAL_SIDES.get(values.get("grade", ""), cls.usual_grid.width)
        return Grid(side, side)

    def build(self, pulse: Pulse = unwatched) -> Tactic:
        stream = Stream("tactic1", str(self.grid), self.seed, self.grade, self.idea)
        if tactic := find_tactic(self.grid, self.grade, self.idea, stream, pulse):
            return tactic
        raise KnightmazeError(
            tr("This seed gives no such {size} tactic: try another size or idea.", size=self.grid)
        )


# A fixed idea would be a hint to those who know the week, and not every seed has one.
_WEEK = (
    partial(TacticRecipe, Grid(6, 6), grade="easy"),
    partial(TacticRecipe, Grid(6, 6), grade="medium"),
    partial(TacticRecipe, Grid(7, 7), grade="medium"),
    partial(TacticRecipe, Grid(8, 7), grade="medium"),
    partial(TacticRecipe, Grid(8, 7), grade="hard"),
    partial(TacticRecipe, Grid(8, 8), grade="hard"),
    partial(TacticRecipe, Grid(9, 9), grade="hard"),
)
SCHEDULE = Schedule(_WEEK, marked("tactic"), is_extra=True)
