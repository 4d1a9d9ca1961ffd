"""The whole of a big board in a corner: the way so far, the landmarks and the part in view."""

import math
from collections.abc import Sequence
from itertools import product

import numpy as np

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink, mix
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.stage.camera import Camera
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit

_LANDMARKS = {Icon.EXIT, Icon.GEM, Icon.FLAG, Icon.KEY, Icon.DOOR}
_MOST_STROKES, _MOST_OUTLINED = 200, 20_000
_SIDE, _RIM = 132, 8
_SHARE_OF_WINDOW = 0.28
"""Small enough for a knight that the camera follows to stay clear of it."""
_CLEARANCE = 20
"""Between the map and the knight, so that the ways out of its cell show too."""


def _corners(rect: Rect) -> list[Point]:
    """The top right one first."""
    return list(product((rect.right, rect.x), (rect.y, rect.bottom)))


class Minimap:
    def __init__(self, camera: Camera) -> None:
        self._camera, self._corner, self._is_held = camera, 0, False

    def draw(
        self, kit: Kit, shown: Placement, picture: Picture, path: Sequence[int], knight: Rect | None
    ) -> None:
        grid, window = shown.grid, shown.window
        cell = (min(_SIDE, min(window[2:]) * _SHARE_OF_WINDOW) - 2 * _RIM) / max(grid.span)
        width, height = (length * cell + 2 * _RIM for length in grid.span)
        centres = _corners(window.inset(_RIM + width / 2, _RIM + height / 2))
        frames = [Rect.around(centre, width, height) for centre in centres]
        if not self._is_held:
            self._corner = self._best_corner(frames, shown.board, knight)
        frame = frames[self._corner]
        small = Placement(grid, (frame.x + _RIM, frame.y + _RIM), cell, window)
        kit.surface(frame, radius=_RIM)
        _draw_contents(kit.canvas, small, shown, picture, path)

        def look(point: Point) -> None:
            self._is_held = True
            self._camera.look_at(small.to_cells(point))

        control = Control("Minimap", frame, press=look, drag=look, tab_stop=False, label=tr("Map"))
        control.release = self._let_go
        kit.add(control)

    def _let_go(self, point: Point) -> None:
        self._is_held = False

    def _best_corner(self, frames: list[Rect], board: Rect, knight: Rect | None) -> int:
        """It stays until it would hide the knight, or a corner that no panning can bring out."""

        def cost(corner: int) -> tuple[bool, bool, bool, bool, float]:
            frame = frames[corner]
            return (
                bool(knight and frame.meets(knight)),
                bool(knight and frame.meets(knight.inset(-_CLEARANCE))),
                any(map(frame.inset(-_RIM).holds, _corners(board))),
                corner != self._corner,
                -math.dist(frame.centre, knight.centre) if knight else 0,
            )

        return min(range(len(frames)), key=cost)


def _draw_outline(canvas: Canvas, small: Placement, picture: Picture) -> None:
    """A maze in the shape of a word may be too wide to be read anywhere else."""
    inside = picture.ground() != Ink.BACKGROUND
    if not inside.all():
        inside = inside.reshape(-1, small.grid.width)
        edges = np.diff(inside, prepend=False, append=False)
        firsts, lasts = (np.flatnonzero(inside & each) for each in (edges[:, :-1], edges[:, 1:]))
        ends = small.centres(firsts.tolist()), small.centres(lasts.tolist())
        faint = mix(canvas.palette[Ink.PANEL], canvas.palette[Ink.MUTED], 0.45)
        canvas.strokes(*ends, max(small.cell * 1.3, 1), faint)


def _draw_contents(
    canvas: Canvas, small: Placement, shown: Placement, picture: Picture, path: Sequence[int]
) -> None:
    if small.grid.count <= _MOST_OUTLINED:
        _draw_outline(canvas, small, picture)
    if len(path) > 1:
        points = small.centres([*path[:: len(path) // _MOST_STROKES + 1], path[-1]])
        canvas.strokes(points[:-1], points[1:], 1.5, Ink.TRAIL)
    seen = shown.board.overlap(shown.window)
    corner = small.to_screen(shown.to_cells((seen.x, seen.y)))
    size = (max(length * small.cell / shown.cell, 4) for length in seen[2:])
    canvas.box(Rect(*corner, *size), Ink.TEXT, 0, stroke=1)
    for mark in picture.marks:
        if mark.icon in _LANDMARKS:
            ink = Ink.TEXT if mark.ink == Ink.PIECE else mark.ink
            canvas.icon(mark.icon, small.centre(mark.cell), 11, ink)
    if picture.piece:
        canvas.icon(Icon.DISC, small.centre(picture.piece.cell), 7, Ink.ACCENT)
