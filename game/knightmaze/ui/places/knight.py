"""The knight, as the player's own piece. It is drawn facing left."""

from knightmaze.picture.art.knight import hero
from knightmaze.picture.model import Picture
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.places.looks import USUAL_LOOK

_LEAST_DETAILED = 20
"""In pixels."""


def look_on(canvas: Canvas, picture: Picture) -> str | None:
    """In high contrast, whatever the player's look: yellow between walls, and black on squares."""
    if canvas.palette.theme != "contrast":
        return None
    return "black" if picture.sides is None else "yellow"


def draw_hero(
    canvas: Canvas,
    centre: Point,
    size: float,
    look: str | None = None,
    *,
    stretch: Point = (1, 1),
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """In the look that the player has chosen, unless another is named."""
    look = look or canvas.palette.look or USUAL_LOOK
    layers = hero(look, size * canvas.scale >= _LEAST_DETAILED)
    canvas.figure(layers, centre, size, stretch=stretch, angle=angle, alpha=alpha)
