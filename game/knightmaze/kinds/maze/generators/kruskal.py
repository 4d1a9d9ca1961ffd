"""Carve a maze by Kruskal's algorithm.

Every cell begins as a room of its own. Take the walls in a random order, and open each that
divides two different rooms. The maze appears everywhere at once, as small rooms merge into one.
"""

from array import array

from knightmaze.core.pace import turns
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, portion
from knightmaze.kinds.maze.generators.carving import Carving, Plot
from knightmaze.kinds.maze.generators.chance import Chance


def carve(plot: Plot, stream: Stream, pulse: Pulse) -> Carving:
    carving, rock, chance = Carving(plot), plot.rock(), Chance(stream)
    walls = array("i")  # each as the sum of the spots on its two sides
    leader = array("i")  # following the leaders ends on the one spot that stands for the room
    for spot in turns(plot.size, portion(pulse, 0, 8)):
        leader.append(spot)
        for step in (1, plot.stride):
            if rock[spot] and rock[spot + step]:
                walls.append(2 * spot + step)

    def room(spot: int) -> int:
        while (above := leader[spot]) != spot:
            leader[spot] = spot = leader[above]
        return spot

    for _ in turns(len(walls), lambda share: pulse((1 + 7 * (share or 0)) / 8)):
        wall = chance.take_from(walls)
        here = (wall - (1 if wall % 2 else plot.stride)) // 2
        one, other = room(here), room(wall - here)
        if one != other:
            leader[one] = other
            carving.record(here, wall - here)
    return carving
