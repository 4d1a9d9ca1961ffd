"""What a walk through a maze leaves on it, a number for each place, for painters to read."""

from array import array
from collections import Counter

from knightmaze.core.grid import Grid

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
WALKED_SHIFT = 8
LEADS_BACK = (1 << WALKED_SHIFT) - 1


class Trail:
    def __init__(self, grid: Grid) -> None:
        self.sides = array("H", [0]) * grid.places
        """The sides on the way back to the start; above them, those ever crossed."""
        self._grid = grid
        self._crossings: Counter[tuple[int, int]] = Counter()

    def cross(self, origin: int, target: int, times: int) -> None:
        passage = min(origin, target), max(origin, target)
        self._crossings[passage] += times
        # A passage crossed an even number of times is one that the player backed out of.
        crossings = self._crossings[passage]
        state = crossings % 2 | (crossings > 0) << WALKED_SHIFT
        for cell, other in ((origin, target), (target, origin)):
            side, place = self._grid.side_towards(cell, other), self._grid.place(cell)
            self.sides[place] = self.sides[place] & ~(side | side << WALKED_SHIFT) | side * state
