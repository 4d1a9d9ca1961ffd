"""The road that the journey follows, its waymarks and its traveller."""

from collections.abc import Sequence

import numpy as np

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import Floats
from knightmaze.ui.places.knight import draw_hero

_EARTH = {"dark": ((150, 122, 104), (84, 64, 66)), "light": ((244, 222, 172), (168, 128, 82))}
"""A road's middle and its edge."""


def curve(points: Sequence[Point], strokes: int) -> Floats:
    """Catmull and Rom's, which passes through every point."""
    padded = np.array([points[0], *points, points[-1]], np.float32)[:, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    t = np.linspace(0, 1, strokes, endpoint=False, dtype=np.float32)[:, None]
    line = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.vstack((line.reshape(-1, 2), padded[-1]))


def draw_road(canvas: Canvas, line: Floats, width: float, reached: int) -> None:
    """It is marked as walked, as far as the point with the index `reached`."""
    middle, edge = _EARTH.get(canvas.palette.theme, (Ink.PANEL, Ink.BORDER))
    canvas.strokes(line[:-1], line[1:], width + 3, edge)
    canvas.strokes(line[:-1], line[1:], width, middle)
    canvas.strokes(line[:reached], line[1 : reached + 1], width * 0.3, Ink.ACCENT)


def draw_waymark(
    canvas: Canvas, centre: Point, size: float, *, is_won: bool, icon: Icon | None = None
) -> None:
    """A level: hollow until it is won."""
    disc = Rect.around(centre, size, size)
    canvas.box(disc.inset(-2), Ink.PANEL, size)
    canvas.box(disc, Ink.ACCENT if is_won else Ink.MUTED, size, stroke=0 if is_won else 1.5)
    if icon:
        ink = canvas.palette.text_on(Ink.ACCENT) if is_won else Ink.TEXT
        canvas.icon(icon, centre, size * 0.6, ink)


def draw_traveller(canvas: Canvas, centre: Point, size: float, heading: float) -> None:
    """The knight, facing right if `heading` is above 0."""
    draw_hero(canvas, centre, size, stretch=(-1 if heading > 0 else 1, 1))
