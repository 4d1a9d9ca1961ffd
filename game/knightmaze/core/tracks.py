"""What a walk through a maze leaves on it, a byte for each cell, for painters to read."""

from collections import Counter

from knightmaze.core.grid import Grid

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
WALKED_SHIFT = 4


class Trail:
    def __init__(self, grid: Grid) -> None:
        self.sides = bytearray(grid.count)
        """For each cell, the sides on the way back to the start; above them, those ever crossed."""
        self._grid = grid
        self._crossings: Counter[tuple[int, int]] = Counter()

    def cross(self, origin: int, target: int, times: int) -> None:
        passage = min(origin, target), max(origin, target)
        self._crossings[passage] += times
        # A passage crossed an even number of times is one that the player backed out of.
        crossings = self._crossings[passage]
        for cell, other in ((origin, target), (target, origin)):
            self._mark(
                cell, self._grid.side_towards(cell, other), crossings % 2 == 1, crossings > 0
            )

    def touches(self, cell: int) -> bool:
        return bool(self.sides[cell])

    def _mark(self, cell: int, side: int, leads_back: bool, is_walked: bool) -> None:
        state = leads_back | is_walked << WALKED_SHIFT
        self.sides[cell] = self.sides[cell] & ~(side | side << WALKED_SHIFT) | side * state
