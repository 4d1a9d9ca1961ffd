"""The piece on its way to where it already is. The rules never wait for it."""

import math
from collections.abc import Sequence

from knightmaze.core.grid import Grid
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Point

_MOST_WAYPOINTS = 200


class Glide:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._points: list[Point] = []
        self._age = self._seconds = 0.0
        self._steady = False

    @property
    def point(self) -> Point | None:
        """In cells. None when the piece is at rest."""
        if not self._points:
            return None
        share = self._age / self._seconds
        index, part = divmod((share if self._steady else theme.eased(share)) * self._legs, 1)
        (x, y), (to_x, to_y) = (self._points[min(int(index) + n, self._legs)] for n in (0, 1))
        return x + (to_x - x) * part, y + (to_y - y) * part

    @property
    def _legs(self) -> int:
        return len(self._points) - 1

    def along(self, cells: Sequence[int], seconds: float | None = None) -> None:
        """From the first cell to the last, at a steady speed if the time is given."""
        origin = self.point
        self._points = [self._grid.centre(cell) for cell in cells[-_MOST_WAYPOINTS:]]
        if len(cells) < 2:
            self._points = []
            return
        if origin and math.dist(origin, self._points[0]) < 1:
            self._points[0] = origin
        self._age, self._steady = 0, seconds is not None
        self._seconds = seconds or theme.MOVE_SECONDS * min(1 + (self._legs - 1) / 8, 2.5)

    def update(self, seconds: float) -> bool:
        moving = bool(self._points)
        self._age += seconds
        if self._age >= self._seconds:
            self._points = []
        return moving
