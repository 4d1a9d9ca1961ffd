"""Triangles in rows, pointing up and down by turns. The first points up."""

import math

from knightmaze.core.grid import Grid, Point
from knightmaze.core.tilings.tiling import NOBODY, Tiling, regular_outline
from knightmaze.language import marked

_COLUMN = 0.75
"""Half a side. It leaves a triangle about as much room for a piece as a square has."""
_ROW = _COLUMN * math.sqrt(3)


class Triangles(Tiling):
    """Side n faces 30 + 60n degrees clockwise from the right. One that points up has the odd."""

    word = "triangle"
    label = marked("Triangle maze")
    usual_size = Grid(25, 12)

    @property
    def span(self) -> Point:
        return (self.width + 1) * _COLUMN, self.height * _ROW

    def beside(self, cell: int) -> tuple[int, ...]:
        (column, row), at = self.locate(cell), self._at
        left, right = at(column - 1, row), at(column + 1, row)
        if _points_up(column, row):
            return NOBODY, at(column, row + 1), NOBODY, left, NOBODY, right
        return right, NOBODY, left, NOBODY, at(column, row - 1), NOBODY

    def outline(self, cell: int) -> dict[int, list[Point]]:
        sides = range(_points_up(*self.locate(cell)), 6, 2)
        return regular_outline(self.centre(cell), 2 * _ROW / 3, {n: 30 + 60 * n for n in sides})

    def centre(self, cell: int) -> Point:
        return _centre(*self.locate(cell))

    def cell_at(self, point: Point) -> int | None:
        left, row = math.floor(point[0] / _COLUMN) - 1, math.floor(point[1] / _ROW)
        column = min(left, left + 1, key=lambda each: math.dist(point, _centre(each, row)))
        cell = self._at(column, row)
        return None if cell == NOBODY else cell

    def distance(self, origin: int, target: int) -> int:
        right, down = self.step_between(origin, target)
        return 4 * abs(right) + 7 * abs(down)


def _points_up(column: int, row: int) -> bool:
    return (column + row) % 2 == 0


def _centre(column: int, row: int) -> Point:
    return (column + 1) * _COLUMN, (row + (1 + _points_up(column, row)) / 3) * _ROW
