"""A tour's ideas are practised on tactics, and a wrong answer says which one was missed."""

from collections.abc import Sequence
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.hints import HintStage, Miss, StagedHint
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model import hints
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.reasons import IDEA_NAMES
from knightmaze.language import tr

PRACTICE = {
    name: partial(TacticRecipe, Grid(6, 6), grade="medium", idea=name) for name in IDEA_NAMES
}


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    tactic = level.puzzle
    assert isinstance(tactic, Tactic)
    if not tactic.replay(log).stuck:
        return None
    return Miss(tactic.path, tactic.objection(log[-1]).idea)


def hint(tactic: Tactic, log: Sequence[int], pulse: Pulse) -> StagedHint:
    """The rungs of its tour or, after a wrong answer, why that loses."""
    if not (tactic.finishes and tactic.replay(log).stuck):
        return hints.hint(tactic.board, log, pulse)
    why = tactic.objection(log[-1])
    stages = [HintStage("verdict", tr("That move loses.")), HintStage("idea", hints.named(why))]
    stages[1:1] = [hints.where(why)] * bool(why.gist.squares)
    return StagedHint((*stages,), back_to=len(tactic.path), idea=IDEAS.get(why.idea), is_lost=True)
