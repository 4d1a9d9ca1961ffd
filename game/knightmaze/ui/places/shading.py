"""The steps that shade a place: its landscape, and a board on a slab before it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

import numpy as np

from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP
from knightmaze.core.tilings.rings import Rings
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Picture
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.ground import CORNER, FILL, TRAIL, ground_step, shares
from knightmaze.ui.draw.placement import LABEL_MARGIN, Placement
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import Shaded, Uniforms
from knightmaze.ui.places.colours import hues_of

SHADED_MARKS = {Icon.ROCK: 1, Icon.SNOW: 2}
"""What squares.frag draws itself."""
_NUMBERS = {place: number for number, place in enumerate(Place)}
_OVERHANG = 0.27
"""How far the top of an outer wall can reach beyond the grid, in cells."""
_GROUND = 0.44
_NO_CELLS = np.zeros((1, 1, 4), np.uint8)


def rim_of(picture: Picture, placement: Placement) -> float:
    """Its width, in layout units."""
    if picture.labelled:
        return max(LABEL_MARGIN - 2, placement.cell * _OVERHANG * (picture.sides is not None))
    rim = min(min(*placement.board[2:], *placement.window[2:]) * 0.03, LABEL_MARGIN - 2)
    return rim if picture.sides is None else min(rim, 10) + placement.cell * _OVERHANG


@cache
def _hues(place: Place, theme: str) -> tuple[float, ...]:
    return shares(hues_of(place, theme))


def _scenery(
    canvas: Canvas, place: Place, seed: int, rect: Rect, origin: Point, cell: float
) -> dict[str, tuple[float, ...]]:
    """The landscape keeps its proportions: a wide rectangle sees more of it to the sides."""
    unit, theme = max(min(rect.height, rect.width * 1.25), 1), canvas.palette.theme
    # A tall one gains sky, where the board will be, and a little ground.
    ground = unit * _GROUND + (rect.height - unit) * 0.12
    horizon = rect.centre[0], rect.bottom - ground
    x, y = (round((at - start) / cell, 4) for at, start in zip(horizon, origin, strict=True))
    reach = rect.width / 2, rect.height - ground, ground
    return {
        "hues": _hues(place, theme),
        "mood": (seed % 4093, theme == "dark"),
        "view": (x, y, cell / unit),
        "reach": tuple(round(length / unit, 4) for length in reach),
    }


def landscape_step(canvas: Canvas, place: Place, seed: int, rect: Rect) -> Shaded:
    uniforms: Uniforms = {
        "grid": (*canvas.pixels(rect)[:2], canvas.scale),
        "slab": (0, 0, 0, 0),
        **_scenery(canvas, place, seed, rect._replace(x=0, y=0), (0, 0), 1),
    }
    return _landscape(canvas.pixels(rect.overlap(canvas.visible)), place, uniforms)


def _landscape(pixels: Rect, place: Place, uniforms: Uniforms) -> Shaded:
    return Shaded(pixels, "landscape", (("PLACE", _NUMBERS[place]),), uniforms, _NO_CELLS)


def board_step(
    canvas: Canvas, picture: Picture, place: Place, placement: Placement, landscape: Rect | None
) -> Shaded:
    """Without a `landscape` to fill, it keeps to the placement's window and can be slid about."""
    area, cell, rim = landscape or placement.window, placement.cell, rim_of(picture, placement)
    uniforms = _scenery(canvas, place, picture.seed, area, placement.origin, cell)
    uniforms["outline"] = isinstance(picture.grid, Rings), landscape is not None
    view: dict[str, Sequence[float]] = {name: uniforms.pop(name) for name in ("view", "reach")}
    uniforms["slab"] = *picture.grid.span, rim / cell, min(rim * 0.45, 9) / cell
    shader = "walls" if picture.sides is not None else "stones" if picture.rounded else "squares"
    defines = {"PLACE": _NUMBERS[place], "SINKS": int(picture.sinks)}
    step = ground_step(canvas, picture, placement, area, shader, defines, uniforms)
    if landscape:
        view |= {**uniforms, "grid": step.uniforms["grid"]}
        step = replace(step, beneath=_landscape(step.rect, place, view))
    if shader == "walls":
        # Which walls are in sight shows through their cells' light, and need not stale the corners.
        if picture.grid.is_square:
            step.cells[1:, :, CORNER] &= 15
        return step
    left, top, columns, _ = map(int, step.uniforms["part"])
    cells = step.cells[1:, :columns]
    if shader == "stones":
        cells[:, :, TRAIL] = (cells[:, :, FILL] != Ink.FLOOR) & (
            cells[:, :, FILL] != Ink.BACKGROUND
        )
        return step
    _join_holes(cells)
    for mark in picture.marks:
        if mark.icon in SHADED_MARKS:
            column, row = picture.grid.locate(mark.cell)
            if 0 <= column - left < columns and 0 <= row - top < len(cells):
                cells[row - top, column - left, CORNER] = SHADED_MARKS[mark.icon]
    return step


def _join_holes(cells: Bytes) -> None:
    holes = np.zeros(cells.shape[:2], np.uint8)
    holes[1:-1, 1:-1] = cells[1:-1, 1:-1, FILL] == Ink.BACKGROUND
    if holes.any():
        beside = holes[1:-1, :-2] * LEFT | holes[1:-1, 2:] * RIGHT
        cells[1:-1, 1:-1, TRAIL] = beside | holes[:-2, 1:-1] * UP | holes[2:, 1:-1] * DOWN
