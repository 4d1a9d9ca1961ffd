"""Deciding the edges in order, from one end of the board.

All that matters of the edges behind is the frontier: for each node that has edges on both sides of
it, whether it is free, full, or one end of a chain, and which node is the other end. On a narrow
board there are few such states, however long it is.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar

from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge

T = TypeVar("T")
Pairs = list[tuple[int, T]]

WIDEST, _BITS, _MASK, _FULL = 30, 5, 31, 31
"""A state has some bits for each slot of the frontier: 0 if free, full, or the other end's slot."""


class Frontier:
    def __init__(self, choices: Choices, edges: Sequence[Edge]) -> None:
        self._far_end = choices.far_end
        self._left = Counter(node for edge in edges for node in edge)
        self._unmet = len(choices.nodes)
        self._slots: dict[int, int] = {}
        self._spare = list(range(WIDEST, 0, -1))

    @property
    def has_room(self) -> bool:
        return len(self._spare) >= 4

    def decide(self, edge: Edge, states: Mapping[int, T]) -> tuple[Pairs[T], Pairs[T], list[T]]:
        """The states that follow without the next edge and with it, each with what it came with.

        Last comes what came with each state whose cycle this edge completes.
        """
        entering = sum(map(self._meet, edge))
        slot_a, slot_b = (self._slots[node] for node in edge)
        left_a, left_b = (self._left[node] for node in edge)
        at_a, at_b = _BITS * slot_a, _BITS * slot_b
        # A node that has had its last edge gives its slot back.
        keep = ~((not left_a) * _MASK << at_a | (not left_b) * _MASK << at_b)
        all_full = -1 if self._unmet else sum(_FULL << _BITS * s for s in self._slots.values())
        both_full = _FULL << at_a | _FULL << at_b
        without: Pairs[T] = []
        with_it: Pairs[T] = []
        complete = []
        for state, value in states.items():
            state |= entering
            a, b = state >> at_a & _MASK, state >> at_b & _MASK
            if (a == _FULL or left_a > (not a)) and (b == _FULL or left_b > (not b)):
                without.append((state & keep, value))
            if a == _FULL or b == _FULL or not ((a or left_a) and (b or left_b)):
                continue
            if a == slot_b:
                if state | both_full == all_full:
                    complete.append(value)
                continue
            far_a, far_b = a or slot_a, b or slot_b
            to_a, to_b = _BITS * far_a, _BITS * far_b
            state = (state | both_full) & ~(_MASK << to_a | _MASK << to_b)
            with_it.append(((state | far_b << to_a | far_a << to_b) & keep, value))
        self._spare += [self._slots.pop(node) for node in edge if not self._left[node]]
        return without, with_it, complete

    def _meet(self, node: int) -> int:
        """Give a new node a slot, and the far end of its chain too. Returns their bits."""
        self._left[node] -= 1
        if node in self._slots:
            return 0
        far = self._far_end[node]
        for each in dict.fromkeys((node, far)):
            self._slots[each] = self._spare.pop()
            self._unmet -= 1
        one, other = self._slots[node], self._slots[far]
        return 0 if far == node else one << _BITS * other | other << _BITS * one
