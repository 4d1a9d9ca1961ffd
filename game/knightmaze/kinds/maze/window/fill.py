"""Carving a drawn maze afresh. If its outline is in pieces, narrow ways join them first."""

from dataclasses import replace

from knightmaze.core.grid import OPPOSITE, SIDE_STEPS, VOID
from knightmaze.core.rng import Stream
from knightmaze.core.search import depth_first
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.maze.model.shapes.joining import joined
from knightmaze.kinds.maze.model.square import Maze


def recarved(maze: Maze, stream: Stream, pulse: Pulse) -> Maze:
    grid = maze.grid
    floor = joined(grid, bytes(side != VOID for side in maze.sides), pulse)
    sides = bytearray(0 if is_floor else VOID for is_floor in floor)

    def neighbours(cell: int) -> list[int]:
        cells = [to for to in grid.around(cell, SIDE_STEPS) if sides[to] != VOID]
        stream.shuffle(cells)
        return cells

    # Carved from the start, the way through would have only short turnings.
    root = floor.find(1, stream.below(floor.rindex(1)))
    for cell, before in paced(depth_first(root, neighbours), pulse):
        if before is not None:
            side = grid.side_towards(before, cell)
            sides[before] |= side
            sides[cell] |= OPPOSITE[side]
    return replace(maze, sides=bytes(sides))
