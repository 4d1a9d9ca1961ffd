"""Carve a maze by Prim's algorithm.

Keep a list of the walls between the maze and the rock around it. Take one at random, and dig
through if there is still rock behind it. The maze spreads like a stain, with many short dead ends.
"""

from itertools import repeat

from knightmaze.core.rng import Stream
from knightmaze.core.work import BATCH, Pulse
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot
from knightmaze.kinds.maze.model.generators.chance import SURELY_FAIR, Chance, is_unfair


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    carving, rock, words, stride = Carving(plot), plot.rock(), Chance(stream).words, plot.stride
    insides: list[int] = []  # with `outsides`, the spots on the two sides of each wall
    outsides: list[int] = []
    there = plot.start
    for done in range(1, plot.count, BATCH):
        pulse(done / plot.count)
        origins, targets = [], []
        for _ in repeat(None, min(BATCH, plot.count - done)):
            rock[there] = False
            # Written out, like `Chance.take_from` below: a loop and calls would double the time.
            if rock[beside := there - 1]:
                insides.append(there)
                outsides.append(beside)
            if rock[beside := there + 1]:
                insides.append(there)
                outsides.append(beside)
            if rock[beside := there - stride]:
                insides.append(there)
                outsides.append(beside)
            if rock[beside := there + stride]:
                insides.append(there)
                outsides.append(beside)
            for word in words:
                if word >= SURELY_FAIR and is_unfair(word, len(insides)):
                    continue
                index = word % len(insides)
                here, there = insides[index], outsides[index]
                insides[index], outsides[index] = insides[-1], outsides[-1]
                insides.pop()
                outsides.pop()
                if rock[there]:
                    break
            origins.append(here)
            targets.append(there)
        carving.origins.fromlist(origins)
        carving.targets.fromlist(targets)
    return carving
