"""Carving a drawn maze afresh, whatever its outline and however many pieces that has."""

from dataclasses import replace

from knightmaze.core.grid import OPPOSITE, SIDE_STEPS, VOID
from knightmaze.core.rng import Stream
from knightmaze.core.search import depth_first
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.maze.model.square import Maze


def recarved(maze: Maze, stream: Stream, pulse: Pulse) -> Maze:
    grid = maze.grid
    sides = bytearray(VOID if side == VOID else 0 for side in maze.sides)

    def neighbours(cell: int) -> list[int]:
        cells = [to for to in grid.around(cell, SIDE_STEPS) if sides[to] != VOID]
        stream.shuffle(cells)
        return cells

    # Carved from the start, the way through would have only short turnings.
    for root in paced((stream.below(grid.count), *range(grid.count)), pulse):
        visits = depth_first(root, neighbours) if not sides[root] else ()
        for cell, before in paced(visits, pulse):
            if before is not None:
                side = grid.side_towards(before, cell)
                sides[before] |= side
                sides[cell] |= OPPOSITE[side]
    return replace(maze, sides=bytes(sides))
