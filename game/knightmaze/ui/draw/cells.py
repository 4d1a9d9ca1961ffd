"""Turns the visible part of a picture's arrays into what glsl/squares.glsl reads.

Only what shows is touched, so a frame costs the same on any size of maze.
"""

from dataclasses import dataclass
from functools import cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import DOWN, LEFT, RIGHT, SIDES, UP, VOID, Grid
from knightmaze.core.trail import IN_SIGHT, UNSEEN, WALKED_SHIFT
from knightmaze.picture.model import WALL_WIDTH, Bytes, Picture
from knightmaze.picture.palette import Ink, Palette
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.steps import Shaded

N = TypeVar("N", bound=np.generic)

FILL, TRAIL, CORNER, LIGHT = range(4)
_MOST_PATCHES = 8
_SPILL = 0.64
"""Light and walls show half a cell beyond their own, and a wall stands above its foot."""
_GLOW = np.array([0, 1, 17], np.uint8)
"""A wall's bit if it has been seen; that bit and its high twin if it is in sight."""


@dataclass(frozen=True)
class SquareCells(Shaded):
    def changes(self, before: Shaded) -> list[Rect]:
        now, then = (Rect(*step.uniforms["part"]) for step in (self, before))
        # The first row and column lack the walls beyond them, and lie out of view.
        shared = Rect(now.x + 1, now.y + 1, now.width - 1, now.height - 1).overlap(
            Rect(then.x + 1, then.y + 1, then.width - 1, then.height - 1)
        )

        def texels(step: Shaded, part: Rect) -> NDArray[np.uint32]:
            x, y = int(shared.x - part.x), int(shared.y - part.y) + 1
            return step.cells.view(np.uint32)[
                y : y + int(shared.height), x : x + int(shared.width), 0
            ]

        differences = texels(self, now) ^ texels(before, then)
        by_row = np.bitwise_or.reduce(differences, axis=1)
        if not len(rows := np.flatnonzero(by_row)):
            return []
        bytes_ = np.bitwise_or.reduce(by_row, keepdims=True).view(np.uint8)
        spill = _SPILL if bytes_[CORNER] or bytes_[LIGHT] else 0
        if spill or np.count_nonzero(differences) > _MOST_PATCHES:
            columns = np.flatnonzero(differences.any(axis=0))
            x, y = int(columns[0]), int(rows[0])
            found = [(x, y, int(columns[-1]) - x + 1, int(rows[-1]) - y + 1)]
        else:
            found = [
                (x, y, 1, 1) for y in rows.tolist() for x in np.flatnonzero(differences[y]).tolist()
            ]
        return [
            self.pixels_of(Rect(shared.x + x, shared.y + y, width, height).inset(-spill))
            for x, y, width, height in found
        ]


@cache
def fill_colours(palette: Palette) -> Bytes:
    """Row 0 of every board's texture."""
    return np.array([(*colour, 0) for colour in palette.table], np.uint8)


def _framed(data: NDArray[N], grid: Grid, columns: range, rows: range, outside: int) -> NDArray[N]:
    """Those columns and rows with one more all round, which is `outside` beyond the grid."""
    result = np.full((len(rows) + 2, len(columns) + 2), outside, data.dtype)
    top, left = max(rows.start - 1, 0), max(columns.start - 1, 0)
    part = data.reshape(grid.height, grid.width)[top : rows.stop + 1, left : columns.stop + 1]
    y, x = top - rows.start + 1, left - columns.start + 1
    result[y : y + part.shape[0], x : x + part.shape[1]] = part
    return result


def cell_texture(picture: Picture, palette: Palette, columns: range, rows: range) -> Bytes:
    """The fills' colours, then the cells from one up and to the left of those in view."""

    def part(data: NDArray[N] | None, outside: int) -> NDArray[N] | None:
        return None if data is None else _framed(data, picture.grid, columns, rows, outside)

    texture = np.zeros((len(rows) + 3, max(len(columns) + 2, 256), 4), np.uint8)
    texture[0, :256] = fill_colours(palette)
    cells = texture[1:, : len(columns) + 2]
    sides, light = part(picture.sides, VOID), part(picture.light, UNSEEN)
    if (fills := part(picture.fills, Ink.BACKGROUND)) is not None:
        cells[:, :, FILL] = fills
    elif sides is not None:
        cells[:, :, FILL] = (sides != VOID) * np.uint8(Ink.FLOOR)
    else:
        cells[1:-1, 1:-1, FILL] = Ink.FLOOR
    if (trail := part(picture.trail, 0)) is not None:
        cells[:, :, TRAIL] = trail | trail >> WALKED_SHIFT - len(SIDES)  # Four bits each.
    cells[:, :, LIGHT] = IN_SIGHT if light is None else light
    if sides is not None:
        cells[:, :, CORNER] = _corners(sides, light)
    return texture


def _corners(sides: Bytes, light: Bytes | None) -> Bytes:
    """For each cell, the walls that meet at its top left corner."""
    inside = (sides != VOID).view(np.uint8)
    glow = inside * (_GLOW[IN_SIGHT] if light is None else _GLOW[light])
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
    return corners[:-1, :-1]


def wall_pixels(cell_size: float) -> float:
    """Whole pixels where a cell has room for that, and thin on very big cells."""
    width = cell_size * WALL_WIDTH
    return round(min(width, 3 + width / 3)) if cell_size >= 5 else min(cell_size / 3, 1)
