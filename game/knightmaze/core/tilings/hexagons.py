"""Hexagons that stand on a corner, in rows. Every other row is set half a cell to the right."""

import math

from knightmaze.core.grid import Grid, Point
from knightmaze.core.tilings.tiling import NOBODY, Tiling, regular_outline
from knightmaze.language import marked

_RADIUS, _ROW = math.sqrt(1 / 3), math.sqrt(3 / 4)


class Hexagons(Tiling):
    """Side 0 is on the right, and the others follow clockwise."""

    word = "hex"
    label = marked("Hex maze")
    usual_size = Grid(17, 15)
    straight_ways = (0, 3), (1, 4), (2, 5)

    @property
    def span(self) -> Point:
        return self.width + 0.5, (self.height - 1) * _ROW + 2 * _RADIUS

    def beside(self, cell: int) -> tuple[int, ...]:
        (column, row), at = self.locate(cell), self._at
        right = column + row % 2
        return (
            at(column + 1, row), at(right, row + 1), at(right - 1, row + 1),
            at(column - 1, row), at(right - 1, row - 1), at(right, row - 1),
        )  # fmt: skip

    def outline(self, cell: int) -> dict[int, list[Point]]:
        return regular_outline(self.centre(cell), _RADIUS, {n: 60 * n for n in range(6)})

    def centre(self, cell: int) -> Point:
        return _centre(*self.locate(cell))

    def cell_at(self, point: Point) -> int | None:
        above = math.floor((point[1] - _RADIUS) / _ROW)
        near = ((math.floor(point[0] - row % 2 / 2), row) for row in (above, above + 1))
        cell = self._at(*min(near, key=lambda place: math.dist(point, _centre(*place))))
        return None if cell == NOBODY else cell

    def distance(self, origin: int, target: int) -> int:
        (column, row), (to_column, to_row) = self.locate(origin), self.locate(target)
        halves, rows = abs(2 * (to_column - column) + to_row % 2 - row % 2), abs(to_row - row)
        return max(rows, (rows + halves) // 2)


def _centre(column: int, row: int) -> Point:
    return column + 0.5 + row % 2 / 2, _RADIUS + row * _ROW
