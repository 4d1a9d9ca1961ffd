"""Carve a maze by depth-first search.

Begin with solid rock. From the cell on top of the stack, try the four directions in a random
order. If one leads to rock, dig through and put that cell on the stack. If none does, this is a
dead end: take the cell off the stack, which steps back along the way we came.

No cell is dug into twice, so there are no loops. No cell leaves the stack while it has rock beside
it, so nothing is left out. The search turns back only when it must, which makes long corridors.
"""

from itertools import permutations

from knightmaze.maze.generators.carving import Carving, Plot
from knightmaze.maze.pace import turns
from knightmaze.rng import Stream
from knightmaze.work import Pulse


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    """Each cell throws a die for one of the 24 orders of the four directions."""
    return carve_in_order(plot, plot.dice(stream, 24, pulse), pulse)


def carve_fixed(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    """Each cell tries left, right, up, down. Without chance, the maze is a snake."""
    return carve_in_order(plot, bytes(plot.size), pulse)


def carve_in_order(plot: Plot, dice: bytes, pulse: Pulse) -> Carving:
    orders = list(permutations(plot.steps))
    carving, rock = Carving(plot), plot.rock()
    rock[plot.start] = False
    stack = [plot.start]
    # Every cell but the start is put on the stack once, and every cell is taken off once.
    for _ in turns(2 * plot.count - 1, pulse):
        here = stack[-1]
        for step in orders[dice[here]]:
            if rock[there := here + step]:
                rock[there] = False
                carving.record(here, there)
                stack.append(there)
                break
        else:
            stack.pop()
    return carving
