"""The daily knight maze. Players compare results across releases, so this may never change."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Schedule
from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.language import marked

_WEEK = (
    partial(KnightMazeRecipe, Grid(8, 8), grade="easy"),
    partial(PlannedRecipe, Grid(6, 6), grade="easy", guards=2),
    partial(PlannedRecipe, Grid(6, 6), grade="medium", sinking=True),
    partial(PlannedRecipe, Grid(7, 7), grade="medium", guards=3),
    partial(PlannedRecipe, Grid(7, 7), grade="hard", sinking=True),
    partial(PlannedRecipe, Grid(8, 8), grade="hard", guards=5),
    partial(PlannedRecipe, Grid(8, 8), grade="hard", guards=1, sinking=True),
)
SCHEDULE = Schedule(_WEEK, marked("knight maze"), is_extra=True)
