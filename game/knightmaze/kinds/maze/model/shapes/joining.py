"""Joining the separate parts of an outline by narrow ways.

All the parts grow at once, and where two meet there is a shortest way between them. Kruskal's
algorithm then takes the shortest of those ways, until the parts are one.
"""

from itertools import compress

from knightmaze.core.grid import Grid
from knightmaze.core.search import breadth_first
from knightmaze.core.work import Pulse, paced, unwatched
from knightmaze.kinds.maze.model.generators.any_grid import merge


def parts_of(grid: Grid, floor: bytes, pulse: Pulse = unwatched) -> list[list[int]]:
    unseen, parts = bytearray(floor), []

    def onward(cell: int) -> list[int]:
        return [other for other in grid.neighbours(cell) if floor[other]]

    while (first := unseen.find(1)) >= 0:
        parts.append([cell for cell, _ in paced(breadth_first(first, onward), pulse)])
        for cell in parts[-1]:
            unseen[cell] = False
    return parts


def joined(grid: Grid, floor: bytes, pulse: Pulse = unwatched) -> bytes:
    """Of two ways as short, the lower is taken, so that letters are joined at their feet."""
    if 0 not in floor or len(parts := parts_of(grid, floor, pulse)) < 2:
        return floor
    reached = {cell: (number, 0, cell) for number, part in enumerate(parts) for cell in part}
    """For each cell: the nearest part, how far that is, and the next cell towards it."""
    queue, meetings = list(compress(range(grid.count), floor))[::-1], []
    for cell in paced(queue, pulse, grid.count):
        part, far, _ = reached[cell]
        for other in grid.neighbours(cell):
            if other not in reached:
                reached[other] = part, far + 1, cell
                queue.append(other)
            elif reached[other][0] != part:
                meetings.append((far + reached[other][1], cell, other))
    whole, leaders = bytearray(floor), list(range(len(parts)))
    for _, *ends in paced(sorted(meetings, key=lambda way: (way[0], -way[1])), pulse):
        if merge(leaders, *(reached[cell][0] for cell in ends)):
            for cell in ends:
                while not whole[cell]:
                    whole[cell], cell = True, reached[cell][2]
    return bytes(whole)
