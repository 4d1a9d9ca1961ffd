"""The floor, walls and trail of a picture on a tiling, as shapes whose unit is a cell.

A maze with bridges is drawn as ribbons with ground between them, since a thin wall leaves no room
to show one passage running under another.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.tilings.tiling import NOBODY, Tiling
from knightmaze.core.tilings.woven import Woven, without_bridges
from knightmaze.core.trail import IN_SIGHT, REMEMBERED, UNSEEN
from knightmaze.picture.geometry import Points, centres_of
from knightmaze.picture.model import TRAIL_LAYERS, TRAIL_WIDTH, WALL_WIDTH, Bytes, Picture, Tracks
from knightmaze.picture.palette import Colour, Ink, Palette, mix
from knightmaze.picture.shapes import Patches, Strokes

RAIL_WIDTH = 0.075
_WIDEST_RIBBON = 0.76


class _Lines(NamedTuple):
    """Straight pieces, each of which belongs to a side of a cell."""

    ends: Points
    cells: NDArray[np.intp]
    bits: NDArray[np.intp]
    others: NDArray[np.intp]
    """The cell across that side, or the cell itself at the edge of the maze."""

    def where(self, sides: Bytes | Tracks, shift: int = 0) -> NDArray[np.bool_]:
        return np.asarray(sides[self.cells] & self.bits << shift != 0)


def ribbon_width(plain: Tiling) -> float:
    """With its rails. It must fit through a side."""
    return min(math.dist(*plain.outline(0)[0]) - 0.01, _WIDEST_RIBBON)


def _table(rows: Sequence[tuple[float, ...]]) -> _Lines:
    table = np.array(rows)
    return _Lines(table[:, :4], *table[:, 4:].astype(np.intp).T)


@lru_cache(maxsize=4)
def _edges(plain: Tiling) -> tuple[_Lines, list[Points]]:
    """Every place for a wall, once, and the corners of each cell."""
    rows, corners = [], []
    for cell, beside in enumerate(plain.across):
        outline = plain.outline(cell)
        corners.append(np.array([point for points in outline.values() for point in points[1:]]))
        for side, points in outline.items():
            if (other := cell if beside[side] == NOBODY else beside[side]) >= cell:
                rows += [(*one, *to, cell, 1 << side, other) for one, to in pairwise(points)]
    return _table(rows), corners


@lru_cache(maxsize=4)
def _courses(plain: Tiling) -> _Lines:
    """Every step between neighbours, once."""
    return _table(
        [
            (*one, *to, cell, 1 << side, other)
            for cell, beside in enumerate(plain.across)
            for side, other in enumerate(beside)
            if other > cell
            for one, to in pairwise(plain.course(cell, other))
        ]
    )


def tiled_shapes(picture: Picture, tiling: Tiling, palette: Palette) -> Iterator[Patches | Strokes]:
    assert picture.sides is not None
    plain = without_bridges(tiling)
    fills = picture.ground()
    light = np.full(plain.count, IN_SIGHT, np.uint8) if picture.light is None else picture.light
    edges, corners = _edges(plain)
    between_ribbons = mix(palette[Ink.BACKGROUND], palette[Ink.FOG], 0.55)
    shades = fills.astype(np.intp) * 3 + light
    for shade in np.unique(shades).tolist():
        colour = palette[shade // 3] if tiling is plain else between_ribbons
        cells = np.flatnonzero(shades == shade).tolist()
        yield Patches([corners[cell] for cell in cells], _fogged(colour, shade % 3, palette))
    if isinstance(tiling, Woven):
        yield from _ribbons(picture, tiling, fills, light, palette)
        return
    yield from _trail(picture, _courses(plain), palette)
    seen = np.maximum(light[edges.cells], light[edges.others])
    seen[edges.cells == edges.others] = IN_SIGHT
    for each in (REMEMBERED, IN_SIGHT):
        walls = edges.ends[~edges.where(picture.sides) & (seen == each)]
        yield Strokes(walls, _fogged(palette[Ink.WALL], each, palette), WALL_WIDTH)


def _fogged(colour: Colour, light: int, palette: Palette) -> Colour:
    return mix(colour, palette[Ink.FOG], (IN_SIGHT - light) / 2)


def _trail(picture: Picture, steps: _Lines, palette: Palette) -> Iterator[Strokes]:
    if picture.trail is not None:
        for shift, ink, share in TRAIL_LAYERS:
            walked = steps.ends[steps.where(picture.trail, shift)]
            yield Strokes(walked, palette[ink], TRAIL_WIDTH * share)


def _ribbons(
    picture: Picture, woven: Woven, fills: Bytes, light: Bytes, palette: Palette
) -> Iterator[Strokes]:
    assert picture.sides is not None
    steps, width = _courses(woven.plain), ribbon_width(woven.plain)
    seen = np.minimum(light[steps.cells], light[steps.others])
    shown = steps.where(picture.sides) & (seen != UNSEEN)
    yield Strokes(steps.ends[shown], palette[Ink.WALL], width)
    for gap in picture.gaps:
        for out, ink, thickness in (
            (-0.2, Ink.WALL, width),
            (0.3, Ink.FLOOR, width - 2 * RAIL_WIDTH),
        ):
            stub = [(*woven.centre(gap.cell), *gap.at(out / gap.size))]
            yield Strokes(np.array(stub), palette[ink], thickness)
    for ink in np.unique(fills).tolist():
        floor = steps.ends[shown & (fills[steps.others] == ink)]
        yield Strokes(floor, palette[ink], width - 2 * RAIL_WIDTH)
    yield from _trail(picture, steps, palette)

    # Each deck is then laid again, between rails, over whatever runs beneath it.
    centres, decks = centres_of(woven, range(woven.count)), []
    for cell, over, _ in woven.bridges:
        side, back = woven.plain.straight_ways[over]
        if picture.sides[cell] >> side & picture.sides[cell] >> back & 1 and light[cell]:
            ends = (centres[woven.across[cell][each]] for each in (back, side))
            decks.append((*next(ends), *next(ends), cell, 1 << side, cell))
    if decks:
        deck = _table(decks)
        middle, along = centres[deck.cells], (deck.ends[:, 2:] - deck.ends[:, :2]) / 2
        short = np.hstack((middle - along / 2, middle + along / 2))
        aside = np.tile(along[:, ::-1] * (1, -1), 2) * (width - RAIL_WIDTH) / 2
        for ink in np.unique(fills[deck.cells]).tolist():
            yield Strokes(short[fills[deck.cells] == ink], palette[ink], width - 2 * RAIL_WIDTH)
        yield from _trail(picture, deck, palette)
        rails = np.vstack((short + aside, short - aside))
        yield Strokes(rails, palette[Ink.WALL], 1.7 * RAIL_WIDTH)
