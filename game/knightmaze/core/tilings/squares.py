"""Squares, for a maze with bridges. A maze without them has code of its own, which is faster."""

import math

from knightmaze.core.grid import Grid, Point
from knightmaze.core.tilings.tiling import Tiling, regular_outline
from knightmaze.language import marked

_STEPS = (1, 0), (0, 1), (-1, 0), (0, -1)


class Squares(Tiling):
    """Side 0 is on the right, and the others follow clockwise."""

    word = "square"
    label = marked("Square maze")
    usual_size = Grid(20, 15)
    straight_ways = (0, 2), (1, 3)

    def beside(self, cell: int) -> tuple[int, ...]:
        column, row = self.locate(cell)
        return tuple([self._at(column + right, row + down) for right, down in _STEPS])

    def outline(self, cell: int) -> dict[int, list[Point]]:
        return regular_outline(self.centre(cell), math.sqrt(0.5), {n: 90 * n for n in range(4)})
