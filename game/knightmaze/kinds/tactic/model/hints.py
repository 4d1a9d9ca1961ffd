"""The coach's rungs in a tactic: those of its tour or, after a wrong answer, why that loses."""

from collections.abc import Sequence

from knightmaze.core.hints import HintStage, StagedHint
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.model import hints
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.language import tr


def hint(tactic: Tactic, log: Sequence[int], pulse: Pulse) -> StagedHint:
    if not (tactic.finishes and tactic.replay(log).stuck):
        return hints.hint(tactic.board, log, pulse)
    why = tactic.objection(log[-1])
    stages = [HintStage("verdict", tr("That move loses.")), HintStage("idea", hints.named(why))]
    stages[1:1] = [hints.where(why)] * bool(why.gist.squares)
    return StagedHint((*stages,), back_to=len(tactic.path), idea=IDEAS.get(why.idea), is_lost=True)
