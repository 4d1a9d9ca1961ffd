"""The road that the journey follows: where things stand along it, and how it is drawn."""

from collections.abc import Sequence

import numpy as np

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.draw.steps import Floats
from knightmaze.ui.places.knight import draw_hero

_STROKES = 6
"""From one point of a road to the next."""


def winding(space: Space, count: int, across: int, height: float, gap: float) -> list[Rect]:
    """So many cells from the top, each row running back the way that the last one came."""
    rows = [space.top(height, gap).columns(across, gap) for _ in range(0, count, across)]
    return [cell for n, row in enumerate(rows) for cell in row[:: -1 if n % 2 else 1]][:count]


def _curve(points: Sequence[Point]) -> Floats:
    """Catmull and Rom's, which passes through every point."""
    padded = np.array([points[0], *points, points[-1]], np.float32)[:, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    t = np.linspace(0, 1, _STROKES, endpoint=False, dtype=np.float32)[:, None]
    line = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.vstack((line.reshape(-1, 2), padded[-1]))


def draw_road(canvas: Canvas, points: Sequence[Point], width: float, reached: int = 0) -> None:
    """Its middle is a line as far as the point with the index `reached`, and dotted beyond."""
    line = _curve(points)
    walked, ahead = line[: reached * _STROKES + 1], line[reached * _STROKES :]
    canvas.strokes(line[:-1], line[1:], width + 2, Ink.BORDER)
    canvas.strokes(line[:-1], line[1:], width, Ink.PANEL)
    canvas.strokes(walked[:-1], walked[1:], width * 0.5, Ink.ACCENT)
    lengths = np.cumsum([0, *np.hypot(*np.diff(ahead, axis=0).T)])
    spaced = np.arange(0, lengths[-1], max(width, 5))
    dots = np.column_stack([np.interp(spaced, lengths, axis) for axis in ahead.T]).astype(
        np.float32
    )
    canvas.strokes(dots, dots, width * 0.3, Ink.MUTED)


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
