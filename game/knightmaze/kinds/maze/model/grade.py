"""How hard a maze is, keys and targets included."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise

from knightmaze.core.work import Pulse, paced, portion, unwatched
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.solve import solve
from knightmaze.kinds.shared.wandering import Measure, decisions_on, shortest_way, wander


def measure(maze: BaseMaze, pulse: Pulse = unwatched, *, perfect: bool = False) -> Measure:
    """Measure a maze. With keys or targets, the walker seeks each in the shortest way's order.

    If it is known to be `perfect`, with one exit and no loops, the same measure comes sooner.
    """
    route = shortest_way(solve(maze, (), portion(pulse, 0, 2)))
    wanted = {*maze.keys, *maze.targets}
    pickups = sorted(map(route.index, wanted.intersection(route)))
    legs = list(pairwise([0, *pickups, len(route) - 1]))
    walked = 0
    for number, (first, last) in enumerate(legs):
        leg, held = route[first : last + 1], [route[index] for index in pickups[:number]]
        locked = [door for door in maze.doors if not maze.admits(door, held)]
        leg_pulse = portion(portion(pulse, 1, 2), number, len(legs))
        if perfect:
            walked += len(leg) - 1 + 2 * _strayed_into(maze, leg, locked, leg_pulse)
        else:
            goals = maze.exits if leg[-1] in maze.exits else leg[-1:]
            walked += wander(maze.grid, maze.passages, leg[0], goals, locked, leg_pulse)
    steps, cells = len(route) - 1, maze.cell_count
    decisions = decisions_on(route, maze.passages, pulse)
    return Measure(steps, decisions, walked - steps, cells, len(wanted))


def _strayed_into(maze: BaseMaze, way: Sequence[int], shut: Iterable[int], pulse: Pulse) -> int:
    """How many cells the walker enters off the one way through a perfect maze.

    It sees all of each turning that it prefers to the way on, so those can be flooded, not walked.
    """
    nearness = partial(maze.grid.distance, way[-1])
    marks = bytearray(maze.grid.count)
    for cell in (*way, *shut):
        marks[cell] = True
    cells = []
    for here, onward in paced(pairwise(way), pulse, len(way)):
        if here == way[0] or maze.sides[here].bit_count() > 2:
            choices = sorted(maze.passages(here), key=nearness)
            cells += [cell for cell in choices[: choices.index(onward)] if not marks[cell]]
    return sum(map(len, maze.flood(cells, marks, 1, pulse)))
