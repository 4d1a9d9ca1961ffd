"""What a walk through a maze leaves on it, a byte for each cell, for painters to read."""

from collections import Counter

from knightmaze.core.grid import OPPOSITE, Grid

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
        state = crossings % 2 | (crossings > 0) << WALKED_SHIFT
        side = self._grid.side_towards(origin, target)
        for cell, bit in ((origin, side), (target, OPPOSITE[side])):
            self.sides[cell] = self.sides[cell] & ~(bit | bit << WALKED_SHIFT) | bit * state
