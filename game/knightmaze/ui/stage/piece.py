"""The knight on the stage: standing, on its way, or in the player's hand."""

from collections.abc import Sequence
from itertools import pairwise

from knightmaze.core.grid import Grid
from knightmaze.picture.art.things import LAMPLIGHT
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.places.knight import draw_hero, look_on
from knightmaze.ui.places.things import draw_lantern, draw_shadow, piece_size
from knightmaze.ui.stage.glide import Glide, Pose

LEAST_SIZE = 16
"""It stays big enough to find, however far out the view is."""
_SPRAY = (150, 192, 228)
_LOOKS_BACK = 40
_IN_HAND = Pose(lift=0.2)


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
        lift, lean, squash = _IN_HAND if self.held_at else self._glide.pose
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
