"""A place, or a level in its place, filling a rectangle."""

from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas, Paint
from knightmaze.ui.draw.pictures import draw_preview
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect


def draw_backdrop(
    canvas: Canvas,
    place: Place,
    rect: Rect,
    *,
    seed: int = 0,
    radius: float = 0,
    on: Paint = Ink.BACKGROUND,
) -> None:
    """The place's landscape, in any shape of rectangle. Its corners are rounded off with `on`."""
    canvas.fill(rect, Ink.FLOOR)


def draw_thumbnail(
    canvas: Canvas,
    picture: Picture,
    rect: Rect,
    *,
    drawn: float = 1,
    radius: float = 0,
    on: Paint = Ink.PANEL,
) -> Placement:
    """The board in its place's landscape. `drawn` is the share of its lines that shows so far."""
    return draw_preview(canvas, picture, rect)
