"""How hard a knight maze is, by the same walker that measures a maze."""

from knightmaze.core.states import solve
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.shared.wandering import Measure, decisions_on, shortest_way, wander


def measure(stones: Stones, pulse: Pulse = unwatched) -> Measure:
    route = shortest_way(solve(stones, (), portion(pulse, 0, 2)))
    walked = wander(
        stones.grid, stones.jumps, stones.start, [stones.exit], (), portion(pulse, 1, 2)
    )
    steps, decisions = len(route) - 1, decisions_on(route, stones.jumps, pulse)
    return Measure(steps, decisions, walked - steps, len(stones.stones))
