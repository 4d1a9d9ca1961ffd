"""From the pointer's track to the cells and the walls that the hand meant.

Coordinates are in cells, from the top left: cell (column, row) reaches to (column + 1, row + 1).
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, Grid, Point

Corner = tuple[int, int]
Edge = tuple[Corner, Corner]
"""Two corners one cell apart, the upper or left one first."""

_SAMPLES_PER_CELL = 8
_PULL = 0.65
"""How far the pen must stray to leave a corner. Over a half, so a shaky hand keeps its line."""
_NEAR_CORNER = 0.3


@dataclass(frozen=True)
class Aim:
    """What a press would touch: a cell, or one of its sides."""

    cell: int
    side: int | None = None
    """LEFT, RIGHT, UP or DOWN from `grid`."""

    def edge(self, grid: Grid) -> Edge:
        """The two ends of the side."""
        x, y = grid.locate(self.cell)
        x, y = x + (self.side == RIGHT), y + (self.side == DOWN)
        return (x, y), (x, y + 1) if self.side in (LEFT, RIGHT) else (x + 1, y)


def nearest_edge(point: Point) -> Edge:
    x, y = point
    if abs(x - round(x)) < abs(y - round(y)):
        return (round(x), math.floor(y)), (round(x), math.floor(y) + 1)
    return (math.floor(x), round(y)), (math.floor(x) + 1, round(y))


def inner_side(grid: Grid, edge: Edge) -> Aim | None:
    """The edge as the side of a cell, unless it is on the rim or beyond."""
    (x, y), (end_x, _) = edge
    side, other = (LEFT, (x - 1, y)) if x == end_x else (UP, (x, y - 1))
    return Aim(grid.cell(x, y), side) if grid.contains(x, y) and grid.contains(*other) else None


def _samples(origin: Point, target: Point) -> Iterator[Point]:
    (x, y), (to_x, to_y) = origin, target
    count = math.ceil(max(abs(to_x - x), abs(to_y - y)) * _SAMPLES_PER_CELL)
    for index in range(1, count + 1):
        yield x + (to_x - x) * index / count, y + (to_y - y) * index / count


def cells_along(grid: Grid, origin: Point, target: Point) -> list[int]:
    """The cells under a straight drag, each sharing a side with the one before."""
    column, row = math.floor(origin[0]), math.floor(origin[1])
    spots = [(column, row)]
    for x, y in _samples(origin, target):
        spots += [(math.floor(x), row), (math.floor(x), math.floor(y))]
        row = math.floor(y)
    return [grid.cell(*spot) for spot in dict.fromkeys(spots) if grid.contains(*spot)]


class Pen:
    """Runs from corner to corner behind the pointer, so its line has no gaps and no spurs."""

    def __init__(self, point: Point) -> None:
        self._corner = round(point[0]), round(point[1])
        self.began_on_corner = math.dist(point, self._corner) < _NEAR_CORNER
        """Then the nearest edge was a guess, which the direction of the drag overrules."""

    def edges_along(self, origin: Point, target: Point) -> list[Edge]:
        edges = []
        for point_x, point_y in _samples(origin, target):
            while True:
                x, y = self._corner
                right, down = point_x - x, point_y - y
                if max(abs(right), abs(down)) <= _PULL:
                    break
                if abs(right) > abs(down):
                    self._corner = x + (1 if right > 0 else -1), y
                else:
                    self._corner = x, y + (1 if down > 0 else -1)
                edges.append((min((x, y), self._corner), max((x, y), self._corner)))
        return edges
