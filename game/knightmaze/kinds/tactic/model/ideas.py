"""A tour's ideas are practised on tactics, and a wrong answer says which one was missed."""

from collections.abc import Sequence
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.hints import Miss
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES

PRACTICE = {
    name: partial(TacticRecipe, Grid(6, 6), grade="medium", idea=name) for name in IDEA_NAMES
}


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    tactic = level.puzzle
    assert isinstance(tactic, Tactic)
    if not tactic.replay(log).stuck:
        return None
    return Miss(tactic.path, tactic.objection(log[-1]).idea)
