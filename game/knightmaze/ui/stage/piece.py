"""The knight on the stage: standing, in the player's hand, or on its way to where it already is.

The rules never wait for it.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.picture.art.things import LAMPLIGHT
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.places.things import draw_hero, draw_lantern, draw_shadow, look_on, piece_size

LEAST_SIZE = 16
"""It stays big enough to find, however far out the view is."""
_SPRAY = (150, 192, 228)
_LOOKS_BACK = 40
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


class Piece:
    def __init__(self, grid: Grid, glide: Glide) -> None:
        self._grid, self._glide = grid, glide
        self.held_at: Point | None = None
        """In cells, while the player drags it."""
        self._aside_in: int | None = None

    def move(self, cells: Sequence[int], seconds: float | None) -> None:
        if self.held_at and cells:
            self._glide.drop(self.held_at, cells[-1])
        else:
            self._glide.along(cells, seconds)

    def follow(self, piece: Mark | None, *, jumps: bool) -> None:
        """One that stands aside in its cell only follows the player's pick, which is no move."""
        before, cell = self._aside_in, piece.cell if piece and any(piece.offset) else None
        self._aside_in = cell
        if jumps and before is not None and cell is not None and cell != before:
            self._glide.along((before, cell), gait="jump")

    def _faces_right(self, cell: int, path: Sequence[int]) -> bool:
        """The way that it goes or last went, and at first into the board."""
        if abs(heading := self._glide.heading) > 0.05 and self._glide.gait != "drop":
            return heading > 0
        places = (self._grid.centre(each)[0] for each in reversed(path[-_LOOKS_BACK:]))
        steps = (now - before for now, before in pairwise(places) if abs(now - before) > 0.05)
        return next(steps, self._grid.span[0] / 2 - self._grid.centre(cell)[0]) > 0

    def draw(
        self, canvas: Canvas, placement: Placement, picture: Picture, path: Sequence[int]
    ) -> None:
        assert picture.piece
        here, cell = picture.piece.cell, placement.cell
        right, down = picture.piece.offset
        size = max(piece_size(picture, cell), LEAST_SIZE)
        size = picture.piece.size * cell if right or down else size
        way = -1 if self._faces_right(here, path) else 1
        if self.held_at:
            draw_hero(canvas, placement.centre(here), size, stretch=(way, 1), alpha=0.25)
        x, y = placement.to_screen(self.held_at or self._glide.point or self._grid.centre(here))
        x, y = x + right * cell, y + down * cell
        lift, lean, squash = Pose(lift=0.2) if self.held_at else self._glide.pose
        if picture.sides is not None:
            y -= cell * 0.13 * bool(picture.place)
            self._draw_glow(canvas, picture, (x, y), size)
        if picture.place:
            draw_shadow(canvas, (x, y), size * (1 - 0.35 * lift), 1 - 0.6 * lift)
        if self._glide.gait == "skid" and self._glide.point and picture.place:
            self._draw_spray(canvas, placement, (x, y + size * 0.42), here)
        nearer = 1 + 0.3 * lift
        centre = x, y - lift * cell + squash * size / 2
        stretch = way * nearer * (1 + squash * 0.7), nearer * (1 - squash)
        draw_hero(canvas, centre, size, look_on(canvas, picture), stretch=stretch, angle=lean * way)
        if picture.place and picture.light is not None:
            draw_lantern(
                canvas, (centre[0] - way * size * 0.42, centre[1] + size * 0.3), size * 0.42
            )

    def _draw_glow(self, canvas: Canvas, picture: Picture, at: Point, size: float) -> None:
        """Among walls it needs something to draw the eye."""
        if picture.place:
            wide, strength = (size * 2, 0.7) if picture.light is None else (size * 5, 0.55)
            canvas.blot(at, (wide, wide), wide / 2, LAMPLIGHT, strength)
        elif size == LEAST_SIZE:
            canvas.icon(Icon.RING, at, size * 1.6, Ink.ACCENT_TEXT)

    def _draw_spray(self, canvas: Canvas, placement: Placement, foot: Point, to: int) -> None:
        (x, y), cell = placement.centre(to), placement.cell
        right, down = x - foot[0], y + cell * 0.36 - foot[1]
        length = max(abs(right), abs(down), cell)
        for n in range(1, 8):
            back, aside = n * cell * 0.13 / length, (n * 0.618 % 1 - 0.5) * cell * 0.45
            flake = foot[0] - right * back + aside * 0.6, foot[1] - down * back - abs(aside)
            canvas.blot(flake, (cell * 0.2, cell * 0.2), cell * 0.06, _SPRAY, 1 - n / 9)
