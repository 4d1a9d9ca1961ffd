"""The step that shades a picture's fills, trail, walls and fog, and the texture that it reads.

Of plain squares only those that show are touched, so a frame costs the same on any size of maze.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import DOWN, LEFT, RIGHT, SIDES, UP, VOID, Grid
from knightmaze.core.tilings import TILINGS
from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.tiling import MOST_SIDES, NOBODY, Tiling
from knightmaze.core.tilings.woven import Woven, without_bridges
from knightmaze.core.trail import IN_SIGHT, LEADS_BACK, UNSEEN, WALKED_SHIFT
from knightmaze.picture.geometry import centres_of, neighbour_table
from knightmaze.picture.model import TRAIL_WIDTH, WALL_WIDTH, Bytes, Picture
from knightmaze.picture.palette import Colour, Ink, Palette
from knightmaze.picture.tiled import RAIL_WIDTH, ribbon_width
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.draw.steps import Shaded, Uniforms

_INKS = Ink.FADED, Ink.TRAIL, Ink.WALL, Ink.FOG, Ink.FLOOR, Ink.BACKGROUND
"""The `inks` of glsl/common.glsl."""
N = TypeVar("N", bound=np.generic)

FILL, TRAIL, CORNER, LIGHT = range(4)
_MOST_PATCHES = 8
_SPILL = 0.64
"""Light and walls show half a cell beyond their own, and a wall stands above its foot."""
_GLOW = np.array([0, 1, 17], np.uint8)
"""A wall's bit if it has been seen; that bit and its high twin if it is in sight."""
_WIDTH, _RING_ROW, _FIRST_ROW = 256, 1, 2
_BITS = (1 << np.arange(MOST_SIDES)).astype(np.uint8)
_WIDEST_CELL = 1.25
"""From a cell's centre to the furthest pixel that it can colour, in cells."""


def shares(colours: Iterable[Colour]) -> tuple[float, ...]:
    return tuple(value / 255 for colour in colours for value in colour)


def ground_step(
    canvas: Canvas,
    picture: Picture,
    placement: Placement,
    area: Rect,
    shader: str,
    defines: Mapping[str, int],
    uniforms: Uniforms,
) -> Shaded:
    grid, palette, size = picture.grid, canvas.palette, placement.cell * canvas.scale
    rect = canvas.pixels(area.overlap(canvas.visible))
    radii = wall_pixels(size) / 2, max(size * TRAIL_WIDTH / 2, 0.6)
    defines = {**defines, "FOG": int(picture.light is not None)}
    uniforms = {
        "grid": (*(round(each * canvas.scale) for each in placement.origin), size),
        "radii": (*radii, 0, 0),
        "inks": shares(palette[ink] for ink in _INKS),
        **uniforms,
    }
    if not isinstance(grid, Tiling):
        columns, rows = placement.visible
        uniforms["part"] = columns.start - 1, rows.start - 1, len(columns) + 2, len(rows) + 2
        texture = cell_texture(picture, palette, columns, rows)
        return SquareCells(rect, shader, (*defines.items(),), uniforms, texture)
    plain = without_bridges(grid)
    if plain is not grid:
        ribbon = ribbon_width(plain) * size / 2
        rail = min(max(RAIL_WIDTH * size, 1), wall_pixels(size), ribbon / 3)
        uniforms["radii"] = *radii, ribbon, ribbon - rail
    extent = (len(plain.counts), 0) if isinstance(plain, Rings) else (plain.width, plain.height)
    uniforms["size"] = *extent, grid.places
    defines |= {"SHAPE": list(TILINGS).index(plain.word), "RIBBONS": int(plain is not grid)}
    texture = tile_texture(picture, grid, palette)
    return TiledCells(rect, shader, (*defines.items(),), uniforms, texture, grid)


def plain_ground(canvas: Canvas, picture: Picture, placement: Placement) -> Shaded:
    has_walls = picture.sides is not None or picture.trail is not None
    area = placement.board.inset(-8 if picture.sides is not None else 0)
    return ground_step(canvas, picture, placement, area, "plain", {"WALLS": int(has_walls)}, {})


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
