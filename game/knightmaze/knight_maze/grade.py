"""How hard a knight maze is, by the same walker that measures a maze."""

from knightmaze.knight_maze.route import solve
from knightmaze.knight_maze.rules import Stones
from knightmaze.maze.grade import Measure, decisions_on, shortest_way, wander
from knightmaze.work import Pulse, portion, unwatched


def measure(stones: Stones, pulse: Pulse = unwatched) -> Measure:
    route = shortest_way(solve(stones, (), portion(pulse, 0, 2)))
    walked = wander(
        stones.grid, stones.jumps, stones.start, [stones.exit], (), portion(pulse, 1, 2)
    )
    steps, decisions = len(route) - 1, decisions_on(route, stones.jumps, pulse)
    return Measure(steps, decisions, walked - steps, len(stones.stones))
