"""The daily tour. Players compare results across releases, so this may never change."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Schedule
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.language import marked

_WEEK = (
    partial(BoardRecipe, Grid(6, 6), grade="easy"),
    partial(BoardRecipe, Grid(7, 7), grade="easy"),
    partial(BoardRecipe, Grid(7, 7), grade="medium"),
    partial(BoardRecipe, Grid(8, 8), grade="medium"),
    partial(BoardRecipe, Grid(8, 8), grade="hard"),
    partial(BoardRecipe, Grid(9, 8), grade="hard", closed=True),
    partial(BoardRecipe, Grid(10, 10), grade="hard", finish=True),
)
SCHEDULE = Schedule(_WEEK, marked("tour"))
