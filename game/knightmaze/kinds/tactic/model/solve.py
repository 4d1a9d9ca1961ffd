"""A tactic is solved by its one move."""

from collections.abc import Sequence
from dataclasses import replace

from knightmaze.core import advice
from knightmaze.core.advice import Advice
from knightmaze.core.puzzle import Answer, Reason
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.language import tr


def solve(tactic: Tactic, log: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    made = tactic.replay(log).path[len(tactic.path) :]
    if not tactic.finishes:
        return Answer("lost", reason=Reason("search", tr("No move keeps this tour alive.")))
    move = made[0] if made else min(tactic.finishes)
    if move in tactic.finishes:
        return Answer("winnable", (*tactic.path, move))
    why = tactic.objection(move)
    return Answer(
        "lost",
        reason=Reason(why.idea or "search", why.sentence, why.reason.cells, why.reason.others),
    )


def advise(tactic: Tactic, log: Sequence[int] = (), pulse: Pulse = unwatched) -> Advice:
    """With the counts, and the lowest of them as `best`, as in a tour."""
    counts = {move: tactic.tour.accessibility[move] for move in tactic.replay(log).legal_moves()}
    best = tuple(move for move, count in counts.items() if count == min(counts.values()))
    return replace(advice.advise(solve, tactic, log, pulse), counts=counts, best=best)
