"""Count the paths through a few squares.

They are grown backwards from the last square, all at once and a square at a time. Those that stand
on the same square with the same squares left are merged, and their numbers added.
"""

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.exact.graph import Ends, Graph

Sets = NDArray[np.uint32]
"""Sets of squares, a bit for each."""
Tally = tuple[Sets, NDArray[np.int64]]
"""Distinct sets of squares left, and in how many ways each comes about."""

_HALF = 16
"""A set is looked up in two halves of this many bits."""


def count_paths(graph: Graph, ends: Ends, pulse: Pulse) -> dict[int, int]:
    """How many paths through every square lead from each first square to any last one."""
    bit = {cell: 1 << index for index, cell in enumerate(graph.squares)}
    sieve = _Sieve(
        [sum(bit[to] for to in graph.links[cell]) for cell in bit],
        sum(bit[cell] for cell in ends.firsts),
    )
    everything = sum(bit.values())
    layer: dict[int, Tally] = {
        cell: (np.array([everything ^ bit[cell]], np.uint32), np.ones(1, np.int64))
        for cell in ends.lasts
    }
    for step in range(1, len(bit)):
        previous, layer = layer, {}
        for cell in bit:
            arrivals = []
            for origin in filter(previous.__contains__, graph.links[cell]):
                pulse(step / len(bit))
                arrivals.append(sieve.enter(previous[origin], bit[cell]))
            if any(len(sets) for sets, _ in arrivals):
                layer[cell] = _merged(arrivals)
    return {cell: int(layer[cell][1].sum()) for cell in ends.firsts if cell in layer}


def _merged(tallies: list[Tally]) -> Tally:
    sets, ways = map(np.concatenate, zip(*tallies, strict=True))
    order = sets.argsort(kind="stable")
    distinct = np.flatnonzero(np.append(True, np.diff(sets[order])))
    return sets[order[distinct]], np.add.reduceat(ways[order], distinct)


class _Sieve:
    """Drops the paths that have left a square with too few neighbours."""

    def __init__(self, around: list[int], firsts: int) -> None:
        self._firsts = np.uint32(firsts)
        self._low, self._high = self._table(around[:_HALF]), self._table(around[_HALF:])
        self._around = {1 << index: np.uint32(squares) for index, squares in enumerate(around)}

    def enter(self, tally: Tally, bit: int) -> Tally:
        """Move to this square wherever it is still free."""
        can = np.flatnonzero(tally[0] & bit)
        left = tally[0][can] ^ np.uint32(bit)
        low_once, low_twice = self._low[:, left & (1 << _HALF) - 1]
        high_once, high_twice = self._high[:, left >> _HALF]
        twice = low_twice | high_twice | (low_once & high_once)
        twice |= (low_once | high_once) & self._around[bit]
        # Only the square that the path will come to rest on can do with one neighbour.
        poor = left & ~twice
        rests = np.where(poor, poor, left) & self._firsts
        kept = np.flatnonzero((poor & (poor - 1) == 0) & ((rests != 0) | (left == 0)))
        return left[kept], tally[1][can[kept]]

    @staticmethod
    def _table(around: list[int]) -> Sets:
        """For each subset of these squares: the squares next to one of it, and next to two."""
        table = np.zeros((2, 1), np.uint32)
        for squares in around:
            once, twice = table
            table = np.hstack([table, [once | squares, twice | once & squares]])
        return table
