"""The shapes that a maze can fill, stretched to its size. Seeded levels depend on every cell."""

from collections.abc import Callable
from math import isqrt

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.language import marked, tr

_R = 10_000
"""Shapes are drawn in whole numbers, from -_R to _R both ways."""
SHORTEST_SIDE = 7

Shape = Callable[[int], tuple[int, int]]
"""From a height to the nearest and the farthest floor, measured from the vertical centre line."""


def _half_chord(radius: int, offset: int) -> int:
    return isqrt(max(radius**2 - offset**2, 0))


def _heart(y: int) -> tuple[int, int]:
    lobe = _R // 2
    below = y + lobe
    reach = _half_chord(lobe, below)
    if below < 0:
        return lobe - reach, lobe + reach
    # Each side runs straight from the lobe to the tip.
    shoulder = lobe * 3 // 5
    if below < shoulder:
        return 0, lobe + reach
    return 0, (lobe + _half_chord(lobe, shoulder)) * (_R - y) // (_R + lobe - shoulder)


_SHAPES: dict[str, Shape] = {
    marked("circle"): lambda y: (0, _half_chord(_R, y)),
    marked("ring"): lambda y: (_half_chord(_R * 2 // 5, y), _half_chord(_R, y)),
    marked("heart"): _heart,
    marked("diamond"): lambda y: (0, _R - abs(y)),
    marked("cross"): lambda y: (0, _R if abs(y) <= _R * 9 // 20 else _R * 9 // 20),
}
OUTLINES = (marked("rectangle"), *_SHAPES)


def floor_of(outline: str, grid: Grid) -> bytes:
    """For each cell, 1 inside the outline and 0 outside. The inside is all in one piece."""
    if outline == "rectangle":
        return b"\1" * grid.count
    if min(grid.width, grid.height) < SHORTEST_SIDE:
        least = Grid(SHORTEST_SIDE, SHORTEST_SIDE)
        raise KnightmazeError(
            tr(
                "{size} is too small for a {outline}: it needs at least {least}.",
                size=grid,
                outline=tr(outline),
                least=least,
            )
        )
    width, height, half = grid.width, grid.height, (grid.width + 1) // 2
    rows = []
    above = 0, half
    for row in range(height):
        near, far = _SHAPES[outline]((2 * row + 1 - height) * _R // height)
        # The left half's floor: the columns whose middles lie in the shape, and at least one.
        first = min((width * (_R - far) + _R - 1) // (2 * _R), half - 1)
        end = max((width * (_R - near) + _R) // (2 * _R), first + 1)
        # Rounding must not part a row from the one above it.
        above = first, end = min(first, above[1] - 1), max(end, above[0] + 1)
        left = bytes(first) + b"\1" * (end - first) + bytes(half - end)
        rows.append(left + left[::-1][width % 2 :])
    return b"".join(rows)


def corners(grid: Grid, floor: bytes) -> list[int]:
    """The floor nearest to the top left, top right, bottom left and bottom right."""
    width = grid.width
    if 0 not in floor:
        return [0, width - 1, grid.count - width, grid.count - 1]
    margins = [(floor.index(1, row * width) - row * width, row) for row in range(grid.height)]
    cells = []
    for edge in (0, grid.height - 1):
        column, row = min(margins, key=lambda at: at[0] ** 2 + (at[1] - edge) ** 2)
        cells += [grid.cell(column, row), grid.cell(width - 1 - column, row)]
    return cells
