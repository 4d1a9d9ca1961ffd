"""Count the finishes that follow each move."""

from collections.abc import Sequence

from knightmaze.errors import KnightmazeError
from knightmaze.tour.exact.graph import Graph, checked_path
from knightmaze.tour.rules import Board
from knightmaze.work import Pulse, unwatched

MOST_SQUARES_COUNTED = 30


def count_finishes(board: Board, path: Sequence[int], pulse: Pulse = unwatched) -> dict[int, int]:
    """For each legal move (or start, before the first move), how many ways win after it."""
    path = checked_path(board, path)
    left = board.square_count - len(path)
    if left > MOST_SQUARES_COUNTED:
        raise KnightmazeError(
            f"Finishes can be counted with at most {MOST_SQUARES_COUNTED} squares left, "
            f"and there are {left}."
        )
    graph = Graph(board, path, pulse)
    counter = _Counter(graph, pulse)
    counts = dict.fromkeys(graph.firsts, 0)
    for index, cell in enumerate(graph.firsts):
        counter.share = index / len(counts)
        pulse(counter.share)
        for ends in graph.ends([cell]):
            lasts = set(ends.lasts)
            if graph.is_ring:
                lasts.intersection_update(graph.links[cell])
            counts[cell] = counter.paths(cell, lasts)
    return counts


class _Counter:
    """Depth-first counting over sets of squares held as bits, remembering each position."""

    def __init__(self, graph: Graph, pulse: Pulse) -> None:
        self.share = 0.0
        self._pulse = pulse
        self._bit = bit = {cell: 1 << index for index, cell in enumerate(graph.squares)}
        self._around = {bit[cell]: sum(bit[to] for to in graph.links[cell]) for cell in bit}
        self._steps = {
            bit[cell]: [(bit[to], self._around[bit[to]]) for to in graph.links[cell]]
            for cell in bit
        }
        self._known: dict[int, int] = {}

    def paths(self, first: int, lasts: set[int]) -> int:
        """How many paths through every square lead from `first` to one of `lasts`."""
        here, ends = self._bit[first], sum(self._bit[cell] for cell in lasts)
        free = sum(self._around) ^ here
        return self._count(here, free, ends & free) if free else int(first in lasts)

    def _count(self, here: int, free: int, ends: int) -> int:
        """Recurses at most MOST_SQUARES_COUNTED deep."""
        if not free & (free - 1):
            return 1 if self._around[here] & ends else 0
        key = (here << MOST_SQUARES_COUNTED | free) << MOST_SQUARES_COUNTED | ends
        known = self._known
        if key in known:
            return known[key]

        # A neighbour with one other link left is either the next square or the very last.
        moves, urgent = [], 0
        for move, around in self._steps[here]:
            if move & free:
                onward = around & free
                if not onward:
                    return 0
                if not onward & (onward - 1):
                    urgent |= move
                moves.append(move)
        total = 0
        for move in moves:
            passed = urgent & ~move
            if passed & (passed - 1):
                continue
            if still := ends & (passed or ~move):
                total += self._count(move, free ^ move, still)
        known[key] = total
        if not len(known) % 1024:
            self._pulse(self.share)
        return total
