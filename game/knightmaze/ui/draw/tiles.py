"""Turns a picture on a tiling into what glsl/tiles.glsl reads."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.tiling import MOST_SIDES, NOBODY, Tiling
from knightmaze.core.tilings.woven import Woven, without_bridges
from knightmaze.core.trail import IN_SIGHT, LEADS_BACK, UNSEEN, WALKED_SHIFT
from knightmaze.picture.geometry import centres_of, neighbour_table
from knightmaze.picture.model import Bytes, Picture
from knightmaze.picture.palette import Ink, Palette
from knightmaze.ui.draw.cells import fill_colours
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.steps import Shaded

_WIDTH, _RING_ROW, _FIRST_ROW = 256, 1, 2
_BITS = (1 << np.arange(MOST_SIDES)).astype(np.uint8)
_WIDEST_CELL = 1.25
"""From a cell's centre to the furthest pixel that it can colour, in cells."""


@dataclass(frozen=True)
class TiledCells(Shaded):
    tiling: Tiling

    def changes(self, before: Shaded) -> list[Rect]:
        now, then = (step.cells[_FIRST_ROW:].view(np.uint32).ravel() for step in (self, before))
        if not len(changed := np.flatnonzero(now != then)):
            return []
        centres = centres_of(self.tiling, changed % self.tiling.places)
        first, last = centres.min(axis=0), centres.max(axis=0)
        return [self.pixels_of(Rect(*first, *(last - first)).inset(-_WIDEST_CELL))]


@lru_cache(maxsize=16)
def _blank(tiling: Tiling, planes: int) -> Bytes:
    """What no move changes: the rings, and which way each bridge's deck runs."""
    texture = np.zeros((_FIRST_ROW - -planes * tiling.places // _WIDTH, _WIDTH, 4), np.uint8)
    if isinstance(tiling, Rings):
        rings = np.column_stack((tiling.counts, tiling.firsts[:-1])).astype("<u2")
        texture[_RING_ROW, : len(rings)] = rings.view(np.uint8)
    if isinstance(tiling, Woven):
        cells, overs, _ = np.array(tiling.bridges).T
        texture[_FIRST_ROW:].reshape(-1, 4)[cells, 1] = overs + 1 << MOST_SIDES
    return texture


def tile_texture(picture: Picture, tiling: Tiling, palette: Palette) -> Bytes:
    assert picture.sides is not None
    texture = _blank(tiling, 1 if picture.light is None else 2).copy()
    texture[0] = fill_colours(palette)
    texels = texture[_FIRST_ROW:].reshape(-1, 4)
    cells = texels[: tiling.places]
    cells[:, 0] = picture.sides | IN_SIGHT << MOST_SIDES
    if picture.trail is not None:
        cells[:, 1] |= picture.trail & LEADS_BACK
        cells[:, 2] = picture.trail >> WALKED_SHIFT
    cells[:, 3] = Ink.FLOOR if picture.fills is None else picture.fills
    if picture.light is not None:
        _befog(texels, picture.sides, picture.light, neighbour_table(without_bridges(tiling)))
    return texture


def _befog(texels: Bytes, sides: Bytes, light: Bytes, across: NDArray[np.intp]) -> None:
    """An unseen cell keeps only the walls that were seen from their other side."""
    seen = np.flatnonzero(light)
    near = np.unique(np.append(across[seen], seen))
    near = near[near != NOBODY]
    beside = np.where(across[near] == NOBODY, UNSEEN, light[across[near]])
    faces_seen, faces_lit = (beside != UNSEEN) @ _BITS, (beside == IN_SIGHT) @ _BITS
    texels[len(light) + near, 0], texels[len(light) + near, 1] = faces_seen, faces_lit
    texels[: len(light), 0] = _BITS.sum()
    texels[near, 0] = (sides[near] | ~faces_seen) & _BITS.sum()
    texels[seen, 0] = sides[seen] | light[seen] << MOST_SIDES
