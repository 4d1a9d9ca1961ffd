"""Where the map's stops, road and woods lie, in a window of any shape. country.frag paints it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np

from knightmaze.campaign import journey
from knightmaze.language import is_right_to_left
from knightmaze.picture.model import Bytes
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.ground import shares
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import Floats, Shaded
from knightmaze.ui.places.colours import has_places, hues_of

_LEAST_PLOT, _MOST_ACROSS = (148, 156), 5
_VERGE, _SKY, _FOOT = 28, 64, 70
"""Room for the road's bends, for the sky, and below a landmark for the road and a sign."""
_STROKES = 24
"""Of the road, from one stop or bend to the next."""
_TREE, _UNIT, _MOST_SITES = 24, 400, 16


class Site(NamedTuple):
    plot: Rect
    """All that answers to a tap."""
    foot: Point
    """Of its landmark, which stands just behind the road."""


@dataclass(frozen=True)
class Country:
    rect: Rect
    sites: list[Site]
    size: float
    """A landmark's height."""
    road: Floats
    marks: list[int]
    """For each level of the main path, its point of the road."""
    clearings: Bytes

    def at(self, top: float) -> Self:
        """Scrolled, so that its sky begins there."""
        sites = [Site(plot._replace(y=plot.y + top), (x, y + top)) for plot, (x, y) in self.sites]
        road = self.road + np.array((0, top), np.float32)
        return replace(self, rect=self.rect._replace(y=top), sites=sites, road=road)

    def draw_land(self, canvas: Canvas) -> None:
        if not has_places(canvas.palette):
            return
        rect, theme = self.rect, canvas.palette.theme
        sites = [
            (x, round(y - rect.y, 2), self.size, stop.id)
            for stop, (_, (x, y)) in zip(journey.stops(), self.sites, strict=True)
        ]
        uniforms = {
            "grid": (*canvas.pixels(rect)[:2], canvas.scale),
            "hues": shares(hues_of(Place.GARDEN, theme)),
            "mood": (0, theme == "dark"),
            "view": (rect.width / 2, _SKY + 26, 1 / _UNIT),
            "reach": (rect.width / 2 / _UNIT, 0.32, 0),
            "sites": np.ravel((sites + sites[1:2] * _MOST_SITES)[:_MOST_SITES]).tolist(),
        }
        pixels = canvas.pixels(rect.overlap(canvas.visible))
        canvas.add(Shaded(pixels, "country", (), uniforms, self.clearings))


def country_for(window: Rect) -> Country:
    return _laid_out(window.width, window.height, is_mirrored=is_right_to_left())


@lru_cache(maxsize=2)
def _laid_out(width: float, least_height: float, *, is_mirrored: bool) -> Country:
    """Rows of stops from the bottom up, each running back the way that the last one came."""
    stops = journey.stops()
    across = min(int((width - 2 * _VERGE) // _LEAST_PLOT[0]), _MOST_ACROSS)
    rows = math.ceil(len(stops) / across)
    pitch = max((least_height - _SKY) / rows, _LEAST_PLOT[1] + 24 * (across < _MOST_ACROSS))
    rect, span = Rect(0, 0, width, _SKY + rows * pitch), min(width - 2 * _VERGE, 1400) / across
    sites, bends, passes = list[Site](), list[Point](), list[int]()
    for index in range(len(stops)):
        row, column = divmod(index, across)
        heading = -1 if row % 2 != is_mirrored else 1
        in_row = min(across, len(stops) - row * across)
        x, bottom = (
            width / 2 + heading * (column - (in_row - 1) / 2) * span,
            rect.height - row * pitch,
        )
        y = bottom - _FOOT - (pitch - 130) * (0.4 + 0.4 * math.sin(x / span * 1.7 + row * 0.7))
        if not index:
            bends.append((width / 2 - heading * (width / 2 + 20), y + 30))
        elif not column:
            edge = width / 2 - heading * span * across / 2
            low, high = bends[-1][1], y + 12
            bends += [(edge + heading * 4, low - 14), (edge - heading * 12, (low + high) / 2)]
            bends.append((edge + heading * 4, high + 14))
        sites.append(Site(Rect(x - span / 2, bottom - pitch, span, pitch).inset(4), (x, y)))
        passes.append(len(bends) * _STROKES)
        bends.append((x, y + 12))
    road = curve([*bends, (x + heading * span / 2, y + 6)], _STROKES)
    walked = np.cumsum([0, *np.hypot(*np.diff(road, axis=0).T)])
    spots = [
        walked[middle] + ((n + 0.5) / len(stop.main) - 0.5) * span * 0.8
        for stop, middle in zip(stops, passes, strict=True)
        for n in range(len(stop.main))
    ]
    marks, size = np.searchsorted(walked, spots).tolist(), min(pitch - 74, span * 0.54)
    return Country(rect, sites, size, road[: marks[-1] + 1], marks, _clearings(rect, sites, road))


def _clearings(rect: Rect, sites: list[Site], road: Floats) -> Bytes:
    """For each patch of ground, whether a tree on it would stand clear of all else."""
    y, x = (np.mgrid[: rect.height // _TREE + 2, : rect.width // _TREE + 2] + 0.3) * _TREE
    is_free = y > _SKY + 36
    for point in road[::3]:
        is_free &= np.hypot(x - point[0], y - point[1]) > _TREE
    for plot, foot in sites:
        is_free &= np.hypot((x - foot[0]) / plot.width, (y - foot[1] + 8) / plot.height) > 0.4
    return np.repeat(is_free[:, :, None] * np.uint8(255), 4, axis=2)


def curve(points: Sequence[Point], strokes: int) -> Floats:
    """Catmull and Rom's, which passes through every point."""
    padded = np.array([points[0], *points, points[-1]], np.float32)[:, None]
    a, b, c, d = padded[:-3], padded[1:-2], padded[2:-1], padded[3:]
    t = np.linspace(0, 1, strokes, endpoint=False, dtype=np.float32)[:, None]
    line = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.vstack((line.reshape(-1, 2), padded[-1]))
