"""Rings round one cell in the middle: the biggest disc that the size has room for.

A ring has twice the cells of the one inside it wherever they would otherwise grow too wide. A name
is a letter for the ring, from a in the middle, and a number counted clockwise from the top.
"""

import math
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid, Point, file_and_rank, file_name
from knightmaze.core.tilings.tiling import NOBODY, Tiling
from knightmaze.language import marked, tr

_INWARDS, _CLOCKWISE, _ANTICLOCKWISE, _OUTWARDS = range(4)
_SMOOTHNESS = 5
"""An arc of radius r is drawn in about this many times √r pieces to the radian."""


class Rings(Tiling):
    """A cell's sides face in, clockwise, anticlockwise, and out to one cell or two.

    The middle has a side for each of the six cells round it.
    """

    word = "round"
    label = marked("Round maze")
    usual_size = Grid(18, 18)

    @cached_property
    def counts(self) -> list[int]:
        """The cells in each ring. Ring n lies between the radii n and n + 1."""
        counts = [1, 6]
        for ring in range(2, (min(self.width, self.height) + 1) // 2):
            counts.append(counts[-1] * (2 if 4 * ring + 2 >= counts[-1] else 1))
        return counts

    @cached_property
    def firsts(self) -> list[int]:
        return [0, *accumulate(self.counts)]

    @property
    def count(self) -> int:
        return self.firsts[-1]

    @property
    def span(self) -> Point:
        return 2 * len(self.counts), 2 * len(self.counts)

    @property
    def ends(self) -> tuple[range, int]:
        return range(*self.firsts[-2:]), 0

    def _ring_and_index(self, cell: int) -> tuple[int, int]:
        ring = bisect_right(self.firsts, cell) - 1
        return ring, cell - self.firsts[ring]

    def _outer(self, ring: int, index: int) -> range:
        """The cells just outside this one."""
        if ring + 1 == len(self.counts):
            return range(0)
        each = self.counts[ring + 1] // self.counts[ring]
        first = self.firsts[ring + 1] + index * each
        return range(first, first + each)

    def beside(self, cell: int) -> tuple[int, ...]:
        ring, index = self._ring_and_index(cell)
        if not ring:
            return tuple(self._outer(0, 0))
        first, count = self.firsts[ring], self.counts[ring]
        inner = self.firsts[ring - 1] + index * self.counts[ring - 1] // count
        along = first + (index + 1) % count, first + (index - 1) % count
        return inner, *along, *(self._outer(ring, index) or [NOBODY])

    def outline(self, cell: int) -> dict[int, list[Point]]:
        ring, index = self._ring_and_index(cell)
        parts, wide = len(self._outer(ring, index)) or 1, 1 / self.counts[ring]
        begin, end, part = index * wide, (index + 1) * wide, wide / parts
        outer = [self._arc(ring + 1, begin + n * part, part) for n in range(parts)]
        if not ring:
            return dict(enumerate(outer))
        return {
            **dict(enumerate(outer, _OUTWARDS)),
            _CLOCKWISE: [self._point(ring + 1, end), self._point(ring, end)],
            _INWARDS: self._arc(ring, end, -wide),
            _ANTICLOCKWISE: [self._point(ring, begin), self._point(ring + 1, begin)],
        }

    def course(self, origin: int, neighbour: int) -> list[Point]:
        (ring, index), side = self._ring_and_index(origin), self.across[origin].index(neighbour)
        if not ring or side not in (_CLOCKWISE, _ANTICLOCKWISE):
            return super().course(origin, neighbour)
        wide = 1 / self.counts[ring]
        return self._arc(ring + 0.5, (index + 0.5) * wide, wide if side == _CLOCKWISE else -wide)

    def _point(self, radius: float, turns: float) -> Point:
        middle, angle = len(self.counts), turns * math.tau
        return middle + radius * math.sin(angle), middle - radius * math.cos(angle)

    def _arc(self, radius: float, begin: float, turns: float) -> list[Point]:
        pieces = math.ceil(abs(turns) * math.tau * _SMOOTHNESS * math.sqrt(radius))
        return [self._point(radius, begin + turns * n / pieces) for n in range(pieces + 1)]

    def centre(self, cell: int) -> Point:
        ring, index = self._ring_and_index(cell)
        return self._point(ring and ring + 0.5, (index + 0.5) / self.counts[ring])

    def cell_at(self, point: Point) -> int | None:
        right, down = (each - len(self.counts) for each in point)
        if (ring := int(math.hypot(right, down))) >= len(self.counts):
            return None
        count = self.counts[ring]
        return self.firsts[ring] + math.floor(math.atan2(right, -down) / math.tau * count) % count

    def distance(self, origin: int, target: int) -> int:
        (ring, index), (to_ring, to_index) = map(self._ring_and_index, (origin, target))
        turn = 2 * self.counts[-1]
        apart = abs(
            (2 * index + 1) * turn // (2 * self.counts[ring])
            - (2 * to_index + 1) * turn // (2 * self.counts[to_ring])
        )
        # Round the inner of the two rings, at about six cells to a turn for each of its radius.
        return abs(ring - to_ring) * turn + 6 * min(ring, to_ring) * min(apart, turn - apart)

    def name(self, cell: int) -> str:
        ring, index = self._ring_and_index(cell)
        return f"{file_name(ring)}{index + 1}"

    def by_name(self, cells: Iterable[int]) -> list[int]:
        return sorted(cells)

    def square(self, name: str) -> int:
        ring, number = file_and_rank(name)
        if ring > len(self.counts) or not 1 <= number <= self.counts[ring - 1]:
            name = f"{file_name(ring - 1)}{number}"
            raise KnightmazeError(tr("{square} is off the {size} board.", square=name, size=self))
        return self.firsts[ring - 1] + number - 1
