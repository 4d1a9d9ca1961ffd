"""Where a picture's cells, lines and marks lie: the same in the window, on paper and in a GIF."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmaze.core.grid import SIDE_STEPS, Grid, Point
from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.tiling import MOST_SIDES, NOBODY, Tiling
from knightmaze.picture.model import Line, Mark, Picture

Points = NDArray[np.float64]
_MOST_BENT = 600
"""A longer line is in a maze whose rings are nearly straight."""
DIGIT_WIDTH, DIGIT_HEIGHT = 0.556, 0.69
"""As shares of the type's size."""
# In grains, the finest that a medium shows: on a screen, pixels.
_LEAST_LETTERING, _LEAST_NUMBER, _EASY_NUMBER = 6, 8, 13


def number_size(picture: Picture, digits: int, cell: float, grain: float) -> float:
    """The type for a number in a cell of this size, or 0 where it could not be read."""
    wanted = max(cell * picture.number_size, min(cell * 0.8, _EASY_NUMBER * grain))
    size = min(wanted, cell * (1.6 if picture.sides is None else 1.15) / digits)
    return size if round(size / grain) >= _LEAST_NUMBER else 0


def patch_width(size: float, digits: int, cell: float) -> float:
    """Of the patch that keeps lines clear of a number. It is as high as one digit's is wide."""
    return min(size * max(DIGIT_WIDTH * digits + 0.4, 1.44), cell)


def lettering_size(mark: Mark, size: float, grain: float) -> float:
    """The type for the text on a mark that is drawn this large, or 0 as for a number."""
    size *= min(0.64, 1.5 / len(mark.text)) if mark.text else 0
    return size if round(size / grain) >= _LEAST_LETTERING else 0


@dataclass(frozen=True)
class Projection:
    """From lengths in cells to those of a screen or a page."""

    grid: Grid
    origin: Point
    """The corner of the first cell."""
    cell: float

    def to_cells(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) / self.cell, (point[1] - self.origin[1]) / self.cell

    def to_screen(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.cell, self.origin[1] + point[1] * self.cell

    def placed(self, points: Points) -> Points:
        return points * self.cell + self.origin

    def centre(self, cell: int, offset: Point = (0, 0)) -> Point:
        x, y = self.grid.centre(cell)
        return self.to_screen((x + offset[0], y + offset[1]))

    def strokes(
        self, ends: Points, within: tuple[float, float, float, float] | None, reach: float = 0
    ) -> Points:
        """Those rows of `ends` that come within `reach` of a box (x, y, width, height), placed."""
        placed = self.placed(ends.reshape(-1, 2, 2))
        if within:
            low, high = np.subtract(within[:2], reach), np.add(within[:2], within[2:]) + reach
            one, other = placed[:, 0], placed[:, 1]
            near = (np.maximum(one, other) >= low) & (np.minimum(one, other) <= high)
            placed = placed[near[:, 0] & near[:, 1]]
        return placed.reshape(-1, 4)


@lru_cache(maxsize=16)
def _centres(tiling: Tiling) -> Points:
    return np.array([tiling.centre(cell) for cell in range(tiling.count)])


def centres_of(grid: Grid, cells: ArrayLike) -> Points:
    indexes = np.asarray(cells, np.intp)
    if isinstance(grid, Tiling):
        return _centres(grid)[indexes]
    rows, columns = np.divmod(indexes, grid.width)
    return np.stack((columns + 0.5, rows + 0.5), axis=1)


def strokes_of(grid: Grid, line: Line) -> Points:
    """A row for each stroke, with both its ends. A step round a ring bends with the ring."""
    origins, targets = centres_of(grid, line.origins), centres_of(grid, line.targets)
    if not isinstance(grid, Rings) or len(origins) > _MOST_BENT:
        return np.hstack((origins, targets))
    middle = complex(*grid.centre(0))
    one, other = ((each @ (1, 1j) - middle)[:, None] for each in (origins, targets))
    points = one + (other - one) * np.linspace(0, 1, 5)
    is_round = np.isclose(abs(one), abs(other))[:, 0] & (abs(points).min(axis=1) > 1)
    points[is_round] *= abs(one[is_round]) / abs(points[is_round])
    corners = np.dstack(((points + middle).real, (points + middle).imag))
    return np.dstack((corners[:, :-1], corners[:, 1:])).reshape(-1, 4)


@lru_cache(maxsize=4)
def neighbour_table(grid: Grid) -> NDArray[np.intp]:
    """For each cell, the one across each of its sides, or NOBODY."""
    if isinstance(grid, Tiling):
        return np.array([(*row, *[NOBODY] * (MOST_SIDES - len(row))) for row in grid.across])
    cells = np.pad(np.arange(grid.count).reshape(grid.height, -1), 1, constant_values=NOBODY)
    shifted = [np.roll(cells, (-down, -right), (0, 1))[1:-1, 1:-1] for right, down in SIDE_STEPS]
    return np.stack(shifted, axis=-1).reshape(grid.count, -1)
