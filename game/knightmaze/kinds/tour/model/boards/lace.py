"""Boards that steer the knight home, for closed tours and fixed finishes that must be gentle.

Warnsdorff's rule never looks at where it has to end, so on a solid board it seldom ends there.
Lace is the squares of one symmetric loop, laid with few jumps across it: there are few ways to
go astray. Share codes depend on every draw made here.
"""

from knightmaze.core.grid import KNIGHT_STEPS, SIDE_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.kinds.tour.model.boards.shapes import half_turned, mirrored, quarter_turned


class Loom:
    def __init__(self, grid: Grid, knights: int) -> None:
        self._jumps = [grid.around(cell, KNIGHT_STEPS) for cell in range(grid.count)]
        self._beside = [grid.around(cell, SIDE_STEPS) for cell in range(grid.count)]
        # A small board has too few patterns if the least crowded square is always taken.
        self._leeway = 1 if grid.count <= 81 else 0
        symmetries = {1: [mirrored, mirrored, half_turned], 2: [half_turned], 4: []}[knights]
        if grid.width == grid.height:
            symmetries.append(quarter_turned)
        corner = grid.width - 1, grid.height - 1
        self._copies = [
            [
                [grid.cell(*spot) for spot in symmetry(*grid.locate(cell), *corner)]
                for cell in range(grid.count)
            ]
            for symmetry in symmetries
        ]

    def loop(self, most: int, stream: Stream) -> list[int]:
        """The squares of a loop, no more than `most`, or none if the thread never closed.

        A thread that ends a jump from the copy of its first square joins its copies in a loop.
        """
        jumps, copies = self._jumps, stream.choice(self._copies)
        here = stream.below(len(jumps))
        if copies[here][1] == here:
            return []
        closers = jumps[copies[here][1]]
        laid: dict[int, None] = {}
        crowding = [0] * len(jumps)
        length = 0
        while len(laid) + len(copies[here]) <= most:
            for cell in copies[here]:
                laid[cell] = None
                for neighbour in jumps[cell]:
                    crowding[neighbour] += 2
                # Squares that touch look like a board, where single ones look like confetti.
                for neighbour in self._beside[cell]:
                    crowding[neighbour] -= 1
            if here in closers:
                length = len(laid)
            onward = [cell for cell in jumps[here] if cell not in laid and copies[cell][1] != cell]
            if not onward:
                break
            limit = min([crowding[cell] for cell in onward]) + self._leeway
            here = stream.choice([cell for cell in onward if crowding[cell] <= limit])
        return list(laid)[:length]
