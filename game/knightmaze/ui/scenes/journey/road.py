"""The road that the journey follows: where things stand along it, and how it is drawn."""

from collections.abc import Sequence

import numpy as np

from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.canvas import Canvas, Floats
from knightmaze.ui.draw.rect import Point, Rect, Space

_SMOOTHINGS = 3


def winding(space: Space, count: int, across: int, height: float, gap: float) -> list[Rect]:
    """So many cells from the top, each row running back the way that the last one came."""
    rows = [space.top(height, gap).columns(across, gap) for _ in range(0, count, across)]
    return [cell for n, row in enumerate(rows) for cell in row[:: -1 if n % 2 else 1]][:count]


def _rounded(points: Sequence[Point]) -> Floats:
    """Chaikin's rule: cut every corner, again and again."""
    line = np.array(points, np.float32)
    for _ in range(_SMOOTHINGS):
        cuts = np.stack((3 * line[:-1] + line[1:], line[:-1] + 3 * line[1:]), axis=1) / 4
        line = np.vstack((line[:1], cuts.reshape(-1, 2), line[-1:]))
    return line


def draw_road(canvas: Canvas, points: Sequence[Point], width: float, walked: int = 0) -> None:
    """The first `walked` of its points are behind the player, and have a line down the middle."""
    for part, thickness, ink in (
        (points, width + 3, Ink.BORDER),
        (points, width, Ink.PANEL),
        (points[:walked], width * 0.45, Ink.ACCENT),
    ):
        if len(part) > 1:
            line = _rounded(part)
            canvas.strokes(line[:-1], line[1:], thickness, ink)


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
