"""The piece on its way to where it already is. The rules never wait for it."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Point

Gait = Literal["walk", "jump", "skid", "drop"]

_MOST_WAYPOINTS = 200
_JUMP_SECONDS, _LANDING_SECONDS, _DROP_SECONDS = 0.22, 0.16, 0.07
_JUMP_HEIGHT, _TROT_HEIGHT = 0.6, 0.1


class Pose(NamedTuple):
    lift: float = 0
    """Off the ground, in cells."""
    lean: float = 0
    """Backwards, in radians."""
    squash: float = 0
    """The share of its height that it has lost, and gained in width."""


class Glide:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._points: list[Point] = []
        self._age = self._seconds = 0.0
        self._steady = False
        self.gait: Gait = "walk"

    @property
    def remaining(self) -> float:
        """Seconds until it arrives."""
        return max(self._seconds - self._age, 0) if self._points else 0

    @property
    def point(self) -> Point | None:
        """In cells, on the ground. None once the piece has arrived."""
        if not self.remaining:
            return None
        (x, y), (to_x, to_y), part = self._leg()
        return x + (to_x - x) * part, y + (to_y - y) * part

    @property
    def heading(self) -> float:
        """How far to the right the piece is going."""
        if not self.remaining:
            return 0
        origin, target, _ = self._leg()
        return target[0] - origin[0]

    @property
    def pose(self) -> Pose:
        if not self._points:
            return Pose()
        if not self.remaining:
            weight = 0.06 if self.gait == "walk" else 0.17
            share = (self._age - self._seconds) / _LANDING_SECONDS
            return Pose(squash=weight * math.sin(math.pi * share**0.6))
        part = self._leg()[2]
        arc = 4 * part * (1 - part)
        if self.gait == "jump":
            return Pose(_JUMP_HEIGHT * arc, 0.32 * math.sin(math.tau * part), -0.08 * arc)
        if self.gait == "skid":
            return Pose(lean=0.3 * math.sin(math.pi * self._age / self._seconds))
        return Pose(_TROT_HEIGHT * arc * (self.gait == "walk"))

    def _leg(self) -> tuple[Point, Point, float]:
        share, legs = self._age / self._seconds, len(self._points) - 1
        is_even = self._steady or self.gait == "jump"
        index, part = divmod((share if is_even else theme.eased(share)) * legs, 1)
        return self._points[int(index)], self._points[min(int(index) + 1, legs)], part

    def along(
        self, cells: Sequence[int], seconds: float | None = None, gait: Gait | None = None
    ) -> None:
        """From the first cell to the last, at a steady speed if the time is given."""
        origin = self.point
        points = [self._grid.centre(cell) for cell in cells[-_MOST_WAYPOINTS:]]
        if len(points) < 2:
            self._points = []
            return
        self.gait, length = gait or self._gait_between(*cells[:2]), math.dist(*points[:2])
        if origin and math.dist(origin, points[0]) < 1:
            points[0] = origin
        usual = {"jump": _JUMP_SECONDS, "skid": 0.16 + 0.03 * min(length, 10)}.get(
            self.gait, theme.MOVE_SECONDS
        )
        self._points, self._age = points, 0
        self._steady = seconds is not None and self.gait != "skid"
        self._seconds = seconds or usual * min(1 + (len(points) - 2) / 8, 2.5)

    def drop(self, point: Point, cell: int) -> None:
        """From the player's hand."""
        self._points, self.gait = [point, self._grid.centre(cell)], "drop"
        self._age, self._seconds, self._steady = 0, _DROP_SECONDS, False

    def _gait_between(self, origin: int, target: int) -> Gait:
        if target == origin or target in self._grid.neighbours(origin):
            return "walk"
        return "jump" if all(self._grid.step_between(origin, target)) else "skid"

    def update(self, seconds: float) -> bool:
        moving = bool(self._points)
        self._age += seconds
        if self._age >= self._seconds + _LANDING_SECONDS:
            self._points = []
        return moving
