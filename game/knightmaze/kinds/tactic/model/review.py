"""What a wrong answer to a tactic missed."""

from collections.abc import Sequence

from knightmaze.core.hints import Miss
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.tactic.model.rules import Tactic


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    tactic = level.puzzle
    assert isinstance(tactic, Tactic)
    if not tactic.replay(log).stuck:
        return None
    return Miss(tactic.path, tactic.objection(log[-1]).idea)
