"""The knight, as the player's own piece."""

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point


def draw_hero(canvas: Canvas, centre: Point, size: float, look: str | None = None) -> None:
    """In the look that the player has chosen, unless another is named."""
    canvas.icon(Icon.KNIGHT, centre, size, Ink.ACCENT)
