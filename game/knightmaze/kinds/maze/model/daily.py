"""The daily maze. Players compare results across releases, so this may never change."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import Schedule
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.language import marked

_WEEK = (
    partial(MazeRecipe, Grid(12, 9), grade="easy"),
    partial(MazeRecipe, Grid(16, 12), grade="medium"),
    partial(MazeRecipe, Grid(20, 15), grade="medium"),
    partial(MazeRecipe, Grid(20, 15), grade="hard"),
    partial(MazeRecipe, Grid(24, 18), grade="hard", keys=1),
    partial(MazeRecipe, Grid(28, 21), grade="hard", keys=2),
    partial(MazeRecipe, Grid(32, 24), grade="hard", keys=2, fog=True),
)
SCHEDULE = Schedule(_WEEK, marked("maze"))
