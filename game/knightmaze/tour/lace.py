"""Boards that steer the knight home, for closed tours and fixed finishes that must be gentle.

Warnsdorff's rule never looks at where it has to end, so on a solid board it seldom ends there.
Lace is the squares of one symmetric loop, laid with few jumps across it: there are few ways to
go astray. Share codes depend on every draw made here.
"""

from knightmaze.grid import KNIGHT_STEPS, Grid
from knightmaze.rng import Stream
from knightmaze.tour.shapes import half_turned, quarter_turned


class Loom:
    def __init__(self, grid: Grid) -> None:
        self._jumps = [grid.around(cell, KNIGHT_STEPS) for cell in range(grid.count)]
        turns = (half_turned, quarter_turned) if grid.width == grid.height else (half_turned,)
        corner = grid.width - 1, grid.height - 1
        self._copies = [
            [
                [grid.cell(*spot) for spot in turn(*grid.locate(cell), *corner)]
                for cell in range(grid.count)
            ]
            for turn in turns
        ]

    def loop(self, most: int, stream: Stream) -> list[int]:
        """The squares of a loop, no more than `most`, or none if the thread never closed.

        A thread that ends a jump from the turned copy of its first square joins its copies in a loop.
        """
        jumps, copies = self._jumps, stream.choice(self._copies)
        here = stream.below(len(jumps))
        closers = jumps[copies[here][1]]
        laid: dict[int, None] = {}
        crowding = [0] * len(jumps)
        length = 0
        while len(laid) + len(copies[here]) <= most:
            for cell in copies[here]:
                laid[cell] = None
                for neighbour in jumps[cell]:
                    crowding[neighbour] += 1
            if here in closers:
                length = len(laid)
            onward = [cell for cell in jumps[here] if cell not in laid and copies[cell][1] != cell]
            if not onward:
                break
            least = min([crowding[cell] for cell in onward])
            here = stream.choice([cell for cell in onward if crowding[cell] == least])
        return list(laid)[:length]
