"""Carve a maze by Prim's algorithm.

Keep a list of the walls between the maze and the rock around it. Take one at random, and dig
through if there is still rock behind it. The maze spreads like a stain, with many short dead ends.
"""

from knightmaze.core.pace import turns
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.generators.carving import Carving, Plot
from knightmaze.kinds.maze.generators.chance import Chance


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    carving, rock, chance = Carving(plot), plot.rock(), Chance(stream)
    walls: list[tuple[int, int]] = []
    there = plot.start
    for _ in turns(plot.count - 1, pulse):
        rock[there] = False
        for step in plot.steps:
            if rock[there + step]:
                walls.append((there, there + step))
        while not rock[there]:
            here, there = chance.take_from(walls)
        carving.record(here, there)
    return carving
