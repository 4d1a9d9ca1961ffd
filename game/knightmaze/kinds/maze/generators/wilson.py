"""Carve a maze by Wilson's algorithm.

From a cell of rock, wander at random until the maze is met. Rub out the loops of that walk, and
dig what is left. Every possible maze is equally likely, so the result has no grain at all.

Each walk is recorded from its first cell to the maze: it ends at the first step whose target was
carved before.
"""

from itertools import chain, repeat

from knightmaze.core.pace import BATCH
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.generators.carving import Carving, Plot


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    carving, floor, rock, steps = Carving(plot), plot.rock(), plot.rock(), plot.steps
    rock[plot.start] = False

    def throw(count: int) -> bytes:
        pulse(len(carving) / plot.count)
        return stream.many_below(4, count)

    dice = chain.from_iterable(map(throw, repeat(BATCH)))
    # Only the last way out of each spot is kept, which is all it takes to rub out the loops.
    way_out = bytearray(plot.size)
    first = 0
    while (first := rock.find(True, first)) >= 0:
        here = first
        for way in dice:
            if floor[there := here + steps[way]]:
                way_out[here] = way
                if not rock[here := there]:
                    break
        here = first
        while rock[here]:
            rock[here] = False
            carving.record(here, here := here + steps[way_out[here]])
    return carving
