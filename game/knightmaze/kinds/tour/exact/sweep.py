"""Decide a narrow board, such as a strip or a chain of rooms, by sweeping along it.

The edges are decided in order, from one end. All that matters of those behind is the frontier: for
each node that has edges on both sides of it, whether it is free, full, or one end of a chain, and
which node is the other end. On a strip there are few such states, however long it is.
"""

from collections import Counter
from collections.abc import Generator, Sequence

from knightmaze.kinds.tour.exact.ordering import orders
from knightmaze.kinds.tour.exact.propagation import Choices, Edge

Sweep = Generator[int, None, list[Edge] | None]
"""Yields how many states it has just handled, and returns the edges that complete the cycle."""

_SLOTS, _BITS, _MASK, _FULL = 30, 5, 31, 31
"""A state has some bits for each slot of the frontier: 0 if free, full, or the other end's slot."""
_MOST_STATES = 600_000
"""Bounds a sweep's memory. Past it, the board is too wide for this method."""


class Sweeps:
    """One from each end, since an obstacle is met sooner from the nearer."""

    def __init__(self, root: Choices, width: int) -> None:
        self._choices = choices = root.copy()
        self._work = {_sweep(choices, edges): 0 for edges in orders(choices, width)}
        self.is_decided = False
        self.finish: list[int] | None = None

    def advance(self, states: int) -> None:
        while states > 0 and self._work and not self.is_decided:
            self._choices.pulse(None)
            sweep = min(self._work, key=self._work.__getitem__)
            try:
                handled = next(sweep)
            except StopIteration as end:
                self.is_decided = True
                self.finish = end.value and self._choices.finish_with(end.value)
                return
            states -= handled
            self._work[sweep] += handled
            if self._work[sweep] > _MOST_STATES:
                del self._work[sweep]


def _sweep(choices: Choices, edges: Sequence[Edge]) -> Sweep:
    left = Counter(node for edge in edges for node in edge)
    slots: dict[int, int] = {}
    spare = list(range(_SLOTS, 0, -1))
    layers: list[dict[int, int]] = []
    layer = {0: 0}
    unmet = len(left)
    for number, (a, b) in enumerate(edges):
        entering = 0
        for node in (a, b):
            if node not in slots:
                far = choices.far_end[node]
                while len(spare) < 2:
                    yield _MOST_STATES
                slots[node] = spare.pop()
                unmet -= 1
                if far != node:
                    slots[far] = spare.pop()
                    unmet -= 1
                    entering |= (
                        slots[far] << _BITS * slots[node] | slots[node] << _BITS * slots[far]
                    )
            left[node] -= 1
        slot_a, slot_b, left_a, left_b = slots[a], slots[b], left[a], left[b]
        at_a, at_b = _BITS * slot_a, _BITS * slot_b
        # A node that has had its last edge gives its slot back.
        keep = ~((not left_a) * _MASK << at_a | (not left_b) * _MASK << at_b)
        all_full = sum(_FULL << _BITS * slot for slot in slots.values()) if not unmet else -1
        both_full = _FULL << at_a | _FULL << at_b
        previous, layer = layer, {}
        layers.append(layer)
        for before in previous:
            state = before | entering
            end_a, end_b = state >> at_a & _MASK, state >> at_b & _MASK
            if (end_a == _FULL or left_a > (not end_a)) and (
                end_b == _FULL or left_b > (not end_b)
            ):
                layer[state & keep] = before
            if end_a == _FULL or end_b == _FULL or not ((end_a or left_a) and (end_b or left_b)):
                continue
            if end_a == slot_b:
                if state | both_full == all_full:
                    return [(a, b), *_taken(edges[:number], layers, before)]
                continue
            far_a, far_b = end_a or slot_a, end_b or slot_b
            to_a, to_b = _BITS * far_a, _BITS * far_b
            state = (state | both_full) & ~(_MASK << to_a | _MASK << to_b)
            layer[(state | far_b << to_a | far_a << to_b) & keep] = ~before
        if not layer:
            return None
        for node in (a, b):
            if not left[node]:
                spare.append(slots.pop(node))
        yield len(previous)
    return None


def _taken(edges: Sequence[Edge], layers: list[dict[int, int]], state: int) -> list[Edge]:
    """Each layer holds the state before, inverted where its edge was taken."""
    taken = []
    for edge, layer in reversed(list(zip(edges, layers, strict=False))):
        if (state := layer[state]) < 0:
            state = ~state
            taken.append(edge)
    return taken
