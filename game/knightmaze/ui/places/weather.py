"""Petals, sparks, snow and the like, which drift beside the board for a while after each move."""

import math
from typing import NamedTuple

from knightmaze.picture.palette import WHITE
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.places.colours import hues_of

SECONDS = 4.0
_FADE_SECONDS = 1.2
_FRAME_SECONDS = 1 / 30
_MOTES = 30


class _Drift(NamedTuple):
    hue: str
    speed: Point
    """In layout units a second."""
    size: Point
    glows: bool


_DRIFTS = {
    Place.GARDEN: _Drift("bloom", (26, 20), (7, 4), False),
    Place.KEEP: _Drift("sun", (10, -26), (8, 8), True),
    Place.NIGHT: _Drift("bloom", (7, -5), (13, 13), True),
    Place.GLACIER: _Drift("", (-12, 34), (8, 8), True),
    Place.POND: _Drift("sun", (14, -6), (9, 9), True),
    Place.HALL: _Drift("sun", (4, 7), (6, 6), True),
    Place.STUDY: _Drift("sun", (-4, -7), (6, 6), True),
}


class Weather:
    def __init__(self) -> None:
        self._clock = self._left = self._strength = 0.0

    def stir(self) -> None:
        self._left = SECONDS

    def stop(self) -> None:
        self._left = self._strength = 0

    def update(self, seconds: float) -> bool:
        if not self._left:
            return False
        frame = self._clock // _FRAME_SECONDS
        self._clock, self._left = self._clock + seconds, max(self._left - seconds, 0)
        self._strength = min(self._strength + seconds * 2, self._left / _FADE_SECONDS, 1)
        return not self._left or frame != self._clock // _FRAME_SECONDS

    def draw(self, canvas: Canvas, place: Place, rect: Rect, board: Rect) -> None:
        """They keep off the `board`, where they would pass for marks."""
        if not self._strength:
            return
        hue, (right, down), size, glows = _DRIFTS[place]
        colour, clock = getattr(hues_of(place, canvas.palette.theme), hue, WHITE), self._clock
        for n in range(_MOTES):
            pace, sway = clock * (0.6 + n * 0.37 % 0.8), math.sin(clock * 1.3 + n * 2.4)
            x = rect.x + (n * 0.618 * rect.width + right * pace + 9 * sway) % rect.width
            y = rect.y + (n * n * 0.293 * rect.height + down * pace) % rect.height
            clear = max(board.x - x, x - board.right, board.y - y, y - board.bottom) / 20
            if clear > 0:
                alpha = self._strength * min(clear, 1) * (0.7 + 0.25 * sway)
                if glows:
                    canvas.blot((x, y), size, size[0] * 0.4, colour, alpha)
                else:
                    canvas.chip((x, y), size, n + sway, colour, alpha)
