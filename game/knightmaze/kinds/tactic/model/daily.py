"""The daily tactic. Players compare results across releases, so this may never change."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Schedule
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.language import marked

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
