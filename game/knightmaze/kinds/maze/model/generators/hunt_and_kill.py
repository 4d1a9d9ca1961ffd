"""Carve a maze by hunt-and-kill.

Dig at random until there is no rock to dig into. Then, in place of stepping back, hunt in reading
order for the first rock beside the maze, join it on, and dig from there. The corridors are long
and winding, and there are even fewer dead ends than depth-first search leaves.
"""

from heapq import heappop, heappush
from itertools import permutations

from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, turns
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    orders = list(permutations(plot.steps))
    digging, joining = plot.dice(stream, 24, pulse), plot.dice(stream, 24, pulse)
    carving, floor, rock = Carving(plot), plot.rock(), plot.rock()
    # A heap of the rock passed on the way saves scanning the whole grid at every hunt.
    passed: list[int] = []
    here = plot.start
    for _ in turns(plot.count - 1, pulse):
        rock[here] = False
        there = None
        for step in orders[digging[here]]:
            if rock[here + step]:
                if there is None:
                    there = here + step
                else:
                    heappush(passed, here + step)
        if there is None:
            while not rock[there := heappop(passed)]:
                pass
            for step in orders[joining[there]]:
                if floor[here := there + step] and not rock[here]:
                    break
        carving.record(here, there)
        here = there
    return carving
