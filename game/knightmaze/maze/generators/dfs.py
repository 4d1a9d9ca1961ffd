"""Carve a maze by depth-first search.

Begin with solid rock. From where you stand, try the four directions in a random order. If one
leads to rock, dig through, and put the cell that you leave on the stack. If none does, this is a
dead end: step back to the cell on top of the stack.

No cell is dug into twice, so there are no loops. No cell is given up while it has rock beside
it, so nothing is left out. The search turns back only when it must, which makes long corridors.
"""

from collections.abc import Iterator
from itertools import permutations

from knightmaze.maze.generators.carving import Carving, Plot
from knightmaze.rng import Stream
from knightmaze.work import Pulse


def dig(plot: Plot, dice: bytes) -> Iterator[tuple[int, int]]:
    """Each passage as it is dug. A cell's die picks one of the 24 orders of the directions."""
    orders = list(permutations(plot.steps))
    rock = list(plot.rock())  # Python indexes a list faster than a bytearray.
    here = plot.start
    rock[here] = False
    stack = []
    while True:
        first, second, third, fourth = orders[dice[here]]
        if (
            rock[there := here + first]
            or rock[there := here + second]
            or rock[there := here + third]
            or rock[there := here + fourth]
        ):
            rock[there] = False
            yield here, there
            stack.append(here)
            here = there
        elif stack:
            here = stack.pop()
        else:
            return


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    return Carving.of(plot, dig(plot, plot.dice(stream, 24, pulse)), pulse)


def carve_fixed(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    """Each cell tries left, right, up, down. Without chance, the maze is a snake."""
    return Carving.of(plot, dig(plot, bytes(plot.size)), pulse)
