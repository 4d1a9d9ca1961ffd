"""The whole of a big board in a corner: the way so far, the landmarks and the part in view."""

from collections.abc import Sequence

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.camera import MINIMAP_SIDE, Camera
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit

_LANDMARKS = {Icon.EXIT, Icon.STAR, Icon.FLAG, Icon.KEY, Icon.DOOR}
_MOST_STROKES = 200
_RIM = 8


def draw_minimap(
    kit: Kit, camera: Camera, shown: Placement, picture: Picture, path: Sequence[int]
) -> None:
    canvas, grid, window = kit.canvas, shown.grid, shown.window
    cell = (MINIMAP_SIDE - 2 * _RIM) / max(grid.span)
    origin = window.right - 2 * _RIM - grid.span[0] * cell, window.y + 2 * _RIM
    small = Placement(grid, window, origin, cell)
    frame = small.board.inset(-_RIM)
    kit.surface(frame, radius=_RIM)
    if len(path) > 1:
        points = small.centres([*path[:: len(path) // _MOST_STROKES + 1], path[-1]])
        canvas.strokes(points[:-1], points[1:], 1.5, Ink.TRAIL)
    seen = shown.board.overlap(window)
    corner = small.to_screen(shown.to_cells((seen.x, seen.y)))
    size = (max(length * cell / shown.cell, 4) for length in seen[2:])
    canvas.box(Rect(*corner, *size), Ink.TEXT, 0, stroke=1)
    for mark in picture.marks:
        if mark.icon in _LANDMARKS:
            ink = Ink.TEXT if mark.ink == Ink.PIECE else mark.ink
            canvas.icon(
                Icon.GEM if mark.icon is Icon.STAR else mark.icon, small.centre(mark.cell), 11, ink
            )
    if picture.piece:
        canvas.icon(Icon.DISC, small.centre(picture.piece.cell), 7, Ink.ACCENT)

    def look(point: Point) -> None:
        camera.look_at(small.to_cells(point))

    kit.add(Control("Minimap", frame, press=look, drag=look, tab_stop=False, label=tr("Map")))
