"""Carve a maze by depth-first search.

Begin with solid rock. From where you stand, try the four directions in a random order. If one
leads to rock, dig through, and put the cell that you leave on the stack. If none does, this is a
dead end: step back to the cell on top of the stack.

No cell is dug into twice, so there are no loops. No cell is given up while it has rock beside
it, so nothing is left out. The search turns back only when it must, which makes long corridors.
"""

from itertools import permutations, repeat

from knightmaze.core.rng import Stream
from knightmaze.core.work import BATCH, Pulse
from knightmaze.kinds.maze.model.generators.carving import Carving, Plot


def dig(plot: Plot, dice: bytes, pulse: Pulse) -> Carving:
    """A cell's die picks one of the 24 orders of the directions."""
    orders = list(permutations(plot.steps))
    rock = list(plot.rock())  # Python indexes a list faster than a bytearray.
    here = plot.start
    rock[here] = False
    stack: list[int] = []
    carving = Carving(plot)
    for done in range(1, plot.count, BATCH):
        pulse(done / plot.count)
        origins, targets = [], []
        for _ in repeat(None, min(BATCH, plot.count - done)):
            while True:
                first, second, third, fourth = orders[dice[here]]
                if (
                    rock[there := here + first]
                    or rock[there := here + second]
                    or rock[there := here + third]
                    or rock[there := here + fourth]
                ):
                    break
                here = stack.pop()
            rock[there] = False
            stack.append(here)
            origins.append(here)
            targets.append(there)
            here = there
        carving.origins.fromlist(origins)
        carving.targets.fromlist(targets)
    return carving


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    return dig(plot, plot.dice(stream, 24, pulse), pulse)


def carve_fixed(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    """Each cell tries left, right, up, down. Without chance, the maze is a snake."""
    return dig(plot, bytes(plot.size), pulse)
