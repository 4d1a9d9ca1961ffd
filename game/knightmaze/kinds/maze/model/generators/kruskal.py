"""Carve a maze by Kruskal's algorithm.

Every cell begins as a room of its own. Take the walls in a random order, and open each that
divides two different rooms. The maze appears everywhere at once, as small rooms merge into one.
"""

from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    # Imported here: the other generators start quicker without numpy.
    import numpy as np

    from knightmaze.kinds.maze.model.generators.bulk import Rooms, drawn

    carving, rooms = Carving(plot), Rooms(plot.size)
    rock, steps = np.frombuffer(plot.rock(), bool), np.array((1, plot.stride), np.int32)
    # A wall is twice the spot on its left, or one more than twice the spot above it.
    stands = np.column_stack([rock & np.roll(rock, -step) for step in steps]).ravel()
    for walls in drawn(np.arange(len(stands), dtype=np.int32)[stands], stream):
        pulse(len(carving) / plot.count)
        here = walls // 2
        there = here + steps[walls % 2]
        opened = rooms.join(here, there)
        carving.origins.frombytes(here[opened].tobytes())
        carving.targets.frombytes(there[opened].tobytes())
    return carving
