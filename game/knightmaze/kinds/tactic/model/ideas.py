"""A tour's ideas are practised on tactics."""

from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES

PRACTICE = {
    name: partial(TacticRecipe, Grid(6, 6), grade="medium", idea=name) for name in IDEA_NAMES
}
