"""What a walk leaves on a tiling: its trail, and what it has seen through the fog."""

import math
from collections.abc import Callable

from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.tracks import Trail
from knightmaze.kinds.maze.fog import Sight

_RANGE = 10
_STRAIGHT_ENOUGH = 0.84
"""The crow's flight as a share of the walk. A zigzag of hexagons or triangles just passes."""


class TiledTrail(Trail):
    """Two bytes for each place: the sides on the way back to the start, and those ever crossed."""

    def __init__(self, tiling: Tiling) -> None:
        super().__init__(tiling)
        self.sides, self._place = bytearray(2 * tiling.places), tiling.place

    def touches(self, cell: int) -> bool:
        return bool(self.sides[2 * self._place(cell) + 1])

    def _mark(self, cell: int, side: int, leads_back: bool, is_walked: bool) -> None:
        for index, is_set in enumerate((leads_back, is_walked), 2 * self._place(cell)):
            self.sides[index] = self.sides[index] & ~side | side * is_set


class TiledFog(Sight):
    """Sight runs along a passage until it bends, and takes in the mouths of its turnings."""

    def __init__(
        self, tiling: Tiling, passages: Callable[[int], list[int]], is_locked: Callable[[int], bool]
    ) -> None:
        super().__init__(tiling.count)
        self._tiling, self._passages, self._is_locked = tiling, passages, is_locked

    def _seen_from(self, viewpoint: int) -> list[int]:
        centre, eye = self._tiling.centre, self._tiling.centre(viewpoint)
        seen, in_line = {viewpoint}, [(viewpoint, 0.0)]
        for cell, walked in in_line:
            for onward in self._passages(cell):
                if onward not in seen:
                    seen.add(onward)
                    far = walked + math.dist(centre(cell), centre(onward))
                    is_straight = math.dist(eye, centre(onward)) >= _STRAIGHT_ENOUGH * far
                    if is_straight and far < _RANGE and not self._is_locked(onward):
                        in_line.append((onward, far))
        return [*seen, *map(self._tiling.place, seen)]
