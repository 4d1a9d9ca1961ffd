"""How hard a maze is, keys and targets included."""

from itertools import pairwise

from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.kinds.maze.base import BaseMaze
from knightmaze.kinds.maze.solve import solve
from knightmaze.kinds.shared.wandering import Measure, decisions_on, shortest_way, wander


def measure(maze: BaseMaze, pulse: Pulse = unwatched) -> Measure:
    """Measure a maze. With keys or targets, the walker seeks each in the shortest way's order."""
    route = shortest_way(solve(maze, (), portion(pulse, 0, 2)))
    wanted = {*maze.keys, *maze.targets}
    stops = [maze.start, *dict.fromkeys(cell for cell in route if cell in wanted), route[-1]]
    walked = 0
    for index, (start, goal) in enumerate(pairwise(stops)):
        locked = [door for door in maze.doors if not maze.admits(door, stops[: index + 1])]
        goals = maze.exits if goal in maze.exits else (goal,)
        leg_pulse = portion(portion(pulse, 1, 2), index, len(stops) - 1)
        walked += wander(maze.grid, maze.passages, start, goals, locked, leg_pulse)
    steps, cells = len(route) - 1, maze.cell_count
    decisions = decisions_on(route, maze.passages, pulse)
    return Measure(steps, decisions, walked - steps, cells, len(wanted))
