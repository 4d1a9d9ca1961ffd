"""Turns the visible part of a picture's arrays into what the cell shader reads.

Only what shows is touched, so a frame costs the same on any size of maze.
"""

from functools import cache

import numpy as np

from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, VOID, Grid
from knightmaze.core.tracks import IN_SIGHT, REMEMBERED, UNSEEN
from knightmaze.picture.model import WALL_WIDTH, Bytes, Picture
from knightmaze.picture.palette import Ink, Palette, mix


@cache
def colour_table(palette: Palette) -> Bytes:
    """(red, green, blue, 0) for each state of light and each fill."""
    table = np.zeros((3, 256, 4), np.uint8)
    table[IN_SIGHT, :, :3] = palette.table
    table[REMEMBERED, :, :3] = [mix(colour, palette[Ink.FOG], 0.4) for colour in palette.table]
    table[UNSEEN, :, :3] = palette[Ink.FOG]
    table[:, Ink.BACKGROUND, :3] = palette[Ink.BACKGROUND]
    return table


def framed(data: Bytes, grid: Grid, columns: range, rows: range, outside: int) -> Bytes:
    """Those columns and rows with one more all round, which is `outside` beyond the grid."""
    result = np.full((len(rows) + 2, len(columns) + 2), outside, np.uint8)
    top, left = max(rows.start - 1, 0), max(columns.start - 1, 0)
    part = data.reshape(grid.height, grid.width)[top : rows.stop + 1, left : columns.stop + 1]
    y, x = top - rows.start + 1, left - columns.start + 1
    result[y : y + part.shape[0], x : x + part.shape[1]] = part
    return result


def cell_arrays(
    picture: Picture, palette: Palette, columns: range, rows: range
) -> tuple[Bytes, Bytes | None]:
    """The `cells` and `corners` of a `Cells` step that starts one cell up and to the left."""

    def part(data: Bytes | None, outside: int) -> Bytes | None:
        return None if data is None else framed(data, picture.grid, columns, rows, outside)

    sides, light = part(picture.sides, VOID), part(picture.light, UNSEEN)
    trail, fills = part(picture.trail, 0), part(picture.fills, Ink.BACKGROUND)
    if fills is None:
        fills = np.full((len(rows) + 2, len(columns) + 2), Ink.BACKGROUND, np.uint8)
        fills[1:-1, 1:-1] = Ink.FLOOR
        if sides is not None:
            fills[sides == VOID] = Ink.BACKGROUND
    table = colour_table(palette)
    cells = table[IN_SIGHT].take(fills, axis=0) if light is None else table[light, fills]
    if trail is not None:
        cells[:, :, 3] = trail
    if sides is None:
        return cells, None if trail is None else np.zeros(np.add(fills.shape, 1), np.uint8)
    return cells, _corners(sides, light)


def _corners(sides: Bytes, light: Bytes | None) -> Bytes:
    inside = (sides != VOID).view(np.uint8)
    # A wall's bit if it has been seen; that bit and its high twin if it is in sight.
    glow = inside * (np.uint8(17) if light is None else np.array([0, 1, 17], np.uint8)[light])
    upright = (glow[:, :-1] | glow[:, 1:]) * (sides[:, :-1] & RIGHT == 0)
    level = (glow[:-1] | glow[1:]) * (sides[:-1] & DOWN == 0)
    # The outer wall shows through fog, or the maze would have no shape.
    upright |= inside[:, :-1] ^ inside[:, 1:]
    level |= inside[:-1] ^ inside[1:]
    corners = np.zeros(np.add(sides.shape, 1), np.uint8)
    corners[:-1, 1:-1] |= upright * np.uint8(DOWN)
    corners[1:, 1:-1] |= upright * np.uint8(UP)
    corners[1:-1, :-1] |= level * np.uint8(RIGHT)
    corners[1:-1, 1:] |= level * np.uint8(LEFT)
    return corners


def wall_pixels(cell_size: float) -> float:
    """Whole pixels where a cell has room for that, and thin on very big cells."""
    width = cell_size * WALL_WIDTH
    return round(min(width, 3 + width / 3)) if cell_size >= 5 else min(cell_size / 3, 1)
