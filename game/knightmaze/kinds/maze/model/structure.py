"""Whether a maze is perfect: one way, and no more, joins any two of its cells."""

from typing import NamedTuple

from knightmaze.core.grid import VOID
from knightmaze.core.work import Pulse
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import flags_of

_OPEN_SIDES = bytes(sides.bit_count() for sides in range(256))


class Structure(NamedTuple):
    loops: int
    """How many passages could be walled up without parting any two cells."""
    sealed_cells: int
    """Those that walls cut off from the start. Doors count as open."""
    dead_ends: int

    @property
    def is_perfect(self) -> bool:
        return not self.loops and not self.sealed_cells


def structure(maze: BaseMaze, pulse: Pulse) -> Structure:
    outside = flags_of(maze.sides, VOID) if isinstance(maze, Maze) else bytes(maze.grid.count)
    seen, regions, cell = bytearray(outside), 1, 0
    sealed = maze.cell_count - sum(map(len, maze.flood([maze.start], seen, 1, pulse)))
    while (cell := seen.find(0, cell)) >= 0:
        regions += 1
        for _ in maze.flood([cell], seen, 1, pulse):
            pass
    passages = (sum(maze.sides.translate(_OPEN_SIDES)) - outside.count(1)) // 2
    return Structure(passages - maze.cell_count + regions, sealed, sum(1 for _ in maze.dead_ends()))
