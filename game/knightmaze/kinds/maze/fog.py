"""What can be seen of a maze in fog: the straight corridors, and the mouths of their turnings."""

from collections.abc import Callable

from knightmaze.core.grid import SIDES, Grid
from knightmaze.core.tracks import IN_SIGHT, REMEMBERED
from knightmaze.kinds.maze.walls import side_offsets

SIGHT_RANGE = 12


class Fog:
    def __init__(self, grid: Grid, sides: bytes, is_locked: Callable[[int], bool]) -> None:
        self.light = bytearray(grid.count)
        self._sides, self._is_locked = sides, is_locked
        self._offsets = side_offsets(grid.width)
        self._in_sight: list[int] = []

    def look_from(self, viewpoint: int) -> None:
        """What has been seen stays seen, even when the moves that showed it are undone."""
        sides, light, offsets = self._sides, self.light, self._offsets
        for cell in self._in_sight:
            light[cell] = REMEMBERED
        self._in_sight = [viewpoint]
        for side in SIDES:
            cell = viewpoint
            for _ in range(SIGHT_RANGE):
                if not sides[cell] & side:
                    break
                cell += offsets[side]
                self._in_sight.append(cell)
                if self._is_locked(cell):
                    break
                self._in_sight += [cell + offsets[each] for each in SIDES if sides[cell] & each]
        for cell in self._in_sight:
            light[cell] = IN_SIGHT
