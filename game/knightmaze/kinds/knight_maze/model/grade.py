"""How hard a knight maze is: by a maze's walker if it is plain, and otherwise by its states."""

from dataclasses import replace

from knightmaze.core.states import solve
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.shared.planning import MOST_STATES, Survey, survey
from knightmaze.kinds.shared.wandering import Measure, decisions_on, shortest_way, wander


def measure(stones: Stones, pulse: Pulse = unwatched) -> Measure:
    route = shortest_way(solve(stones, (), portion(pulse, 0, 2)))
    walked = wander(
        stones.grid, stones.jumps, stones.start, [stones.exit], (), portion(pulse, 1, 2)
    )
    steps, decisions = len(route) - 1, decisions_on(route, stones.jumps, pulse)
    return Measure(steps, decisions, walked - steps, len(stones.stones))


def plan_of(stones: Stones, pulse: Pulse = unwatched, most: int = MOST_STATES) -> Survey:
    """A wrong guess on sinking stones costs more. On firm ones, a grade is for that many guards."""
    plan, guards = survey(stones, pulse, most), len(stones.placed(GUARDS))
    return replace(plan, percent=125 if stones.sinking else 500 // (2 + max(guards, 2)))
