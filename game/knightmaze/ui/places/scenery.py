"""A place, or a level in its place, filling a rectangle."""

from dataclasses import replace

from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas, Paint
from knightmaze.ui.draw.pictures import preview_placement
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.places.board import draw_board
from knightmaze.ui.places.colours import has_places
from knightmaze.ui.places.knight import draw_hero, look_on
from knightmaze.ui.places.shading import landscape_step
from knightmaze.ui.places.things import piece_size

_BORDER = 0.1
"""The share of a thumbnail's shorter side that is left to the landscape, at each end."""


def draw_backdrop(
    canvas: Canvas, place: Place, rect: Rect, *, seed: int = 0, radius: float = 0
) -> None:
    """The place's landscape, in any shape of rectangle."""
    if has_places(canvas.palette):
        canvas.add(landscape_step(canvas, place, seed, rect))
        _round_off(canvas, rect, radius, Ink.BACKGROUND)
    else:
        canvas.fill(rect, Ink.BACKGROUND)


def draw_thumbnail(
    canvas: Canvas,
    picture: Picture,
    rect: Rect,
    *,
    surround: Rect | None = None,
    drawn: float = 1,
    radius: float = 0,
    on: Paint = Ink.PANEL,
) -> Placement:
    """The board in its place's landscape. See `draw_board` for `surround` and `drawn`."""
    is_set = picture.place and has_places(canvas.palette)
    room = rect.inset(min(rect[2:]) * _BORDER) if is_set else rect
    placement = replace(preview_placement(picture.grid, room, canvas.scale), window=rect)
    draw_board(canvas, replace(picture, labelled=False), placement, surround=surround, drawn=drawn)
    if picture.piece and drawn >= 1:
        with canvas.clipped(rect):
            size = piece_size(picture, placement.cell)
            draw_hero(canvas, placement.centre(picture.piece.cell), size, look_on(canvas, picture))
    if is_set and not surround:
        _round_off(canvas, rect, radius, on)
    return placement


def _round_off(canvas: Canvas, rect: Rect, radius: float, on: Paint) -> None:
    if not radius:
        return
    with canvas.clipped(rect):
        for x in (rect.x, rect.right):
            for y in (rect.y, rect.bottom):
                canvas.corner((x, y), rect.centre, radius, on)
