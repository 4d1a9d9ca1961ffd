"""The daily clue tour. Players compare results across releases, so this may never change."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Schedule
from knightmaze.kinds.clue_tour.model.recipe import ClueTourRecipe
from knightmaze.language import marked

_WEEK = (
    partial(ClueTourRecipe, Grid(5, 5), grade="easy"),
    partial(ClueTourRecipe, Grid(6, 6), grade="easy", shaped=True),
    partial(ClueTourRecipe, Grid(6, 6), grade="medium"),
    partial(ClueTourRecipe, Grid(7, 6), grade="medium", shaped=True),
    partial(ClueTourRecipe, Grid(7, 6), grade="hard"),
    partial(ClueTourRecipe, Grid(8, 7), grade="hard", shaped=True),
    partial(ClueTourRecipe, Grid(8, 8), grade="hard"),
)
SCHEDULE = Schedule(_WEEK, marked("clue tour"), is_extra=True)
