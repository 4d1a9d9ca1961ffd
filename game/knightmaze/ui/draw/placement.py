"""Where a grid lies on the screen."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from knightmaze.core.grid import Grid
from knightmaze.ui.draw.canvas import Floats
from knightmaze.ui.draw.rect import Point, Rect

LARGEST_CELL = 150


def fitting_cell(grid: Grid, rect: Rect) -> float:
    return min(rect.width / grid.width, rect.height / grid.height, LARGEST_CELL)


@dataclass(frozen=True)
class Placement:
    grid: Grid
    window: Rect
    """Nothing is drawn outside this."""
    origin: Point
    cell: float

    @classmethod
    def centred(cls, grid: Grid, window: Rect, focus: Point, cell: float, scale: float) -> Self:
        """With the point `focus`, in cells, in the middle. Cells start on whole pixels."""
        pixels = cell * scale
        cell = (math.floor(pixels + 1e-6) if pixels >= 5 else pixels) / scale
        x, y = (
            round((middle - offset * cell) * scale) / scale
            for middle, offset in zip(window.centre, focus, strict=True)
        )
        return cls(grid, window, (x, y), cell)

    @classmethod
    def fitted(cls, grid: Grid, window: Rect, scale: float, margin: float = 4) -> Self:
        cell = fitting_cell(grid, window.inset(margin))
        return cls.centred(grid, window, (grid.width / 2, grid.height / 2), cell, scale)

    @property
    def board(self) -> Rect:
        return Rect(*self.origin, self.grid.width * self.cell, self.grid.height * self.cell)

    @property
    def visible(self) -> tuple[range, range]:
        """The columns and the rows that show."""
        left, top = self.to_cells((self.window.x, self.window.y))
        right, bottom = self.to_cells((self.window.right, self.window.bottom))
        return (
            range(max(math.floor(left), 0), min(math.ceil(right), self.grid.width)),
            range(max(math.floor(top), 0), min(math.ceil(bottom), self.grid.height)),
        )

    def to_cells(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.cell, (point[1] - self.origin[1]) / self.cell

    def to_screen(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.cell, self.origin[1] + point[1] * self.cell

    def cell_at(self, point: Point) -> int | None:
        column, row = map(math.floor, self.to_cells(point))
        return self.grid.cell(column, row) if self.grid.contains(column, row) else None

    def centre(self, cell: int) -> Point:
        return self.to_screen(middle_of(self.grid, cell))

    def centres(self, cells: ArrayLike) -> Floats:
        rows, columns = np.divmod(np.asarray(cells, np.int32), self.grid.width)
        points = (np.stack((columns, rows), axis=1) + 0.5) * self.cell + self.origin
        return np.asarray(points, np.float32)


def middle_of(grid: Grid, cell: int) -> Point:
    column, row = grid.locate(cell)
    return column + 0.5, row + 0.5
