"""Carve a maze by Wilson's algorithm.

From a cell of rock, wander at random until the maze is met. Rub out the loops of that walk, and
dig what is left. Every possible maze is equally likely, so the result has no grain at all.

Each walk is recorded from its first cell to the maze: it ends at the first step whose target was
carved before.
"""

from itertools import chain, repeat

from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot

_THROWS_AT_ONCE = 16_384


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    carving, floor, unsearched = Carving(plot), plot.rock(), plot.rock()
    origins, targets, steps = carving.origins, carving.targets, plot.steps

    def throw(count: int) -> bytes:
        pulse(len(carving) / plot.count)
        return stream.many_below(4, count)

    dice = chain.from_iterable(map(throw, repeat(_THROWS_AT_ONCE)))
    # For each spot of rock, the step by which it was last left: that rubs out the loops.
    way_out = list(unsearched)
    way_out[plot.start] = unsearched[plot.start] = 0
    first = 0
    while (first := unsearched.find(1, first)) >= 0:
        here = first
        for die in dice:
            way_out[here] = step = steps[die]
            if not way_out[here := here + step]:
                if floor[here]:
                    break
                here -= step
        here = first
        while step := way_out[here]:
            way_out[here] = unsearched[here] = 0
            origins.append(here)
            targets.append(here := here + step)
    return carving
