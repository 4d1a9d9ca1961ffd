"""Where a grid lies on the screen."""

import math
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from knightmaze.core.grid import Grid
from knightmaze.picture.geometry import Projection, centres_of
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import Floats

LARGEST_CELL = 150
LABEL_MARGIN = 22


def fitting_cell(grid: Grid, rect: Rect) -> float:
    width, height = grid.span
    return min(rect.width / width, rect.height / height, LARGEST_CELL)


@dataclass(frozen=True)
class Placement(Projection):
    window: Rect
    """Nothing is drawn outside this."""

    @classmethod
    def centred(
        cls,
        grid: Grid,
        window: Rect,
        focus: Point,
        cell: float,
        scale: float,
        *,
        exact: bool = False,
    ) -> Self:
        """With `focus`, in cells, in the middle. Unless `exact`, cells start on whole pixels."""
        pixels = cell * scale
        cell = (math.floor(pixels + 1e-6) if pixels >= 5 and not exact else pixels) / scale
        x, y = (
            round((middle - offset * cell) * scale) / scale
            for middle, offset in zip(window.centre, focus, strict=True)
        )
        return cls(grid, (x, y), cell, window)

    @property
    def board(self) -> Rect:
        return Rect(*self.origin, *(length * self.cell for length in self.grid.span))

    @property
    def fits(self) -> bool:
        board, window = self.board, self.window.inset(-1)
        return window.holds((board.x, board.y)) and window.holds((board.right, board.bottom))

    @property
    def visible(self) -> tuple[range, range]:
        """The columns and the rows that show."""
        left, top = self.to_cells((self.window.x, self.window.y))
        right, bottom = self.to_cells((self.window.right, self.window.bottom))
        return (
            range(max(math.floor(left), 0), min(math.ceil(right), self.grid.width)),
            range(max(math.floor(top), 0), min(math.ceil(bottom), self.grid.height)),
        )

    def cell_at(self, point: Point) -> int | None:
        return self.grid.cell_at(self.to_cells(point))

    def centres(self, cells: ArrayLike) -> Floats:
        return self.placed(centres_of(self.grid, cells)).astype(np.float32)
