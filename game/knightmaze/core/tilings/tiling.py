"""What a grid of any shape of cell must say: neighbours, centre, outline, cell at a point, name.

Neighbours and distances are whole numbers, since codes depend on them. Points are only drawn.
"""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from knightmaze.core.grid import Grid, Point, Step, split_names
from knightmaze.core.search import breadth_first, depths

NOBODY = -1
MOST_SIDES = 6


@dataclass(frozen=True)
class Tiling(Grid, ABC):
    """A cell's sides are numbered from 0, and side n is bit n of a maze's `sides`.

    `width` and `height` are the size that was asked for. Unless its cells are squares, a tiling
    also gives its own `span`, `centre`, `cell_at` and `distance`, which may be in any unit.
    """

    is_square = False
    drawing_cost = 8
    word: ClassVar[str]
    """As `--grid`, codes and files spell it."""
    label: ClassVar[str]
    usual_size: ClassVar[Grid]
    straight_ways: ClassVar[tuple[tuple[int, int], ...]] = ()
    """The pairs of opposite sides. A bridge needs two."""

    @abstractmethod
    def beside(self, cell: int) -> tuple[int, ...]:
        """The cell across each side, or NOBODY."""

    @abstractmethod
    def outline(self, cell: int) -> dict[int, list[Point]]:
        """The points along each side that the cell has, all in clockwise order."""

    @property
    def ends(self) -> tuple[range, int]:
        """The cells on which a maze may start, and the one on which it finishes."""
        return range(1), self.places - 1

    def course(self, origin: int, neighbour: int) -> list[Point]:
        """The points along a step."""
        return [self.centre(origin), self.centre(neighbour)]

    @cached_property
    def across(self) -> list[tuple[int, ...]]:
        """`beside`, for every cell."""
        return [self.beside(cell) for cell in range(self.count)]

    def neighbours(self, cell: int) -> list[int]:
        return [other for other in self.across[cell] if other != NOBODY]

    def step(self, cell: int, step: Step) -> int | None:
        """The neighbour that lies furthest that way, if any does."""
        x, y = self.centre(cell)

        def gain(other: int) -> float:
            to_x, to_y = self.centre(other)
            return round((to_x - x) * step[0] + (to_y - y) * step[1], 6)

        return max((c for c in self.neighbours(cell) if gain(c) > 0), key=gain, default=None)

    def steps_to(self, goals: Collection[int]) -> Callable[[int], int]:
        steps = depths(breadth_first(NOBODY, lambda at: goals if at < 0 else self.neighbours(at)))
        return lambda cell: steps[cell] - 1

    def may_show(self, cell: int, columns: range, rows: range) -> bool:
        return True

    def side_towards(self, origin: int, neighbour: int) -> int:
        return 1 << self.across[origin].index(neighbour)

    def names(self, cells: Iterable[int]) -> list[str]:
        return list(map(self.name, cells))

    def squares(self, names: str | Iterable[str]) -> list[int]:
        return list(map(self.square, split_names(names)))

    def _at(self, column: int, row: int) -> int:
        return self.cell(column, row) if self.contains(column, row) else NOBODY


def regular_outline(centre: Point, radius: float, facing: dict[int, int]) -> dict[int, list[Point]]:
    """`facing` has the way that each side faces, in degrees clockwise from the right."""
    (x, y), half = centre, 180 / len(facing)
    return {
        side: [
            (x + radius * math.cos(angle), y + radius * math.sin(angle))
            for angle in (math.radians(degrees - half), math.radians(degrees + half))
        ]
        for side, degrees in facing.items()
    }
