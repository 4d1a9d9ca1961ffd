"""Turns a picture on a tiling into what tiles.frag reads: one texture and a few numbers."""

from functools import lru_cache

import numpy as np

from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.tiling import MOST_SIDES, Tiling
from knightmaze.core.tilings.woven import Woven, without_bridges
from knightmaze.core.tracks import IN_SIGHT
from knightmaze.picture.model import TRAIL_WIDTH, Bytes, Picture
from knightmaze.picture.palette import Ink, mix
from knightmaze.picture.tiled import RAIL_WIDTH, ground_colour, ribbon_width
from knightmaze.ui.draw.canvas import Canvas, Shaded
from knightmaze.ui.draw.cells import colour_table, wall_pixels
from knightmaze.ui.draw.placement import Placement

_WIDTH, _RING_ROW, _FIRST_ROW = 256, 3, 4


@lru_cache(maxsize=16)
def _blank(tiling: Tiling) -> Bytes:
    """What no move changes: the rings, and which way each bridge's deck runs."""
    texture = np.zeros((_FIRST_ROW - -tiling.places // _WIDTH, _WIDTH, 4), np.uint8)
    if isinstance(tiling, Rings):
        rings = np.column_stack((tiling.counts, tiling.firsts[:-1])).astype("<u2")
        texture[_RING_ROW, : len(rings)] = rings.view(np.uint8)
    if isinstance(tiling, Woven):
        cells, overs, _ = np.array(tiling.bridges).T
        texture[_FIRST_ROW:].reshape(-1, 4)[cells, 1] = overs + 1 << MOST_SIDES
    return texture


def tiles_step(canvas: Canvas, picture: Picture, tiling: Tiling, placement: Placement) -> Shaded:
    assert picture.sides is not None
    palette, plain, size = canvas.palette, without_bridges(tiling), placement.cell * canvas.scale
    texture = _blank(tiling).copy()
    texture[:_RING_ROW] = colour_table(palette)
    cells = texture[_FIRST_ROW:].reshape(-1, 4)[: tiling.places]
    light = IN_SIGHT if picture.light is None else picture.light
    cells[:, 0] = picture.sides | light << MOST_SIDES
    if picture.trail is not None:
        cells[:, 1] |= picture.trail[::2]
        cells[:, 2] = picture.trail[1::2]
    cells[:, 3] = Ink.FLOOR if picture.fills is None else picture.fills

    is_woven = plain is not tiling
    ribbon = ribbon_width(plain) * size / 2 if is_woven else 0
    rail = min(max(RAIL_WIDTH * size, 1), wall_pixels(size), ribbon / 3)
    wall = palette[Ink.WALL]
    inks = (
        *(palette[Ink.FADED], palette[Ink.TRAIL], mix(wall, palette[Ink.FLOOR], 0.55), wall),
        palette[Ink.BACKGROUND],
    )
    extent = (len(plain.counts), 0) if isinstance(plain, Rings) else (plain.width, plain.height)
    return Shaded(
        canvas.pixels(placement.board.inset(-8).overlap(canvas.visible)),
        "tiles",
        (("SHAPE", list(TILINGS).index(plain.word)), ("RIBBONS", int(is_woven))),
        {
            "grid": (*(each * canvas.scale for each in placement.origin), size),
            "size": extent,
            "radii": (
                wall_pixels(size) / 2,
                max(size * TRAIL_WIDTH / 2, 0.6),
                ribbon,
                ribbon - rail,
            ),
            "inks": [value / 255 for colour in inks for value in colour],
            "ground": [value / 255 for value in ground_colour(palette)],
        },
        texture,
    )
