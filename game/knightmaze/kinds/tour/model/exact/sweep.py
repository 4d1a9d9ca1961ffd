"""Decide a narrow board, such as a strip or a chain of rooms, by sweeping along it."""

from collections.abc import Generator, Sequence
from typing import Any

from knightmaze.kinds.tour.model.exact.frontier import Frontier
from knightmaze.kinds.tour.model.exact.ordering import orders
from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge

Sweep = Generator[int, None, list[Edge] | None]
"""Yields how many states it is about to handle, and returns the edges that complete the cycle."""

_HOPELESS = 3**17
_NARROW = 2000
"""A frontier with more states than this seldom decides anything, so it gets less of the time."""
_MOST_STATES = 600_000
"""Past this many in all, the board is too wide for this method."""


class Sweeps:
    """One from each end, since an obstacle is met sooner from the nearer."""

    def __init__(self, root: Choices, width: int) -> None:
        self._choices = choices = root.copy()
        self._work = {
            _sweep(choices, edges): 0 for cost, edges in orders(choices, width) if cost < _HOPELESS
        }
        self._allowance = 0
        self.is_decided = False
        self.finish: list[int] | None = None

    def advance(self, states: int) -> None:
        self._allowance += states
        while self._allowance > 0 and self._work and not self.is_decided:
            self._choices.pulse(None)
            sweep = min(self._work, key=self._work.__getitem__)
            try:
                handled = next(sweep)
            except StopIteration as end:
                self.is_decided = True
                self.finish = end.value and self._choices.finish_with(end.value)
                return
            self._allowance -= handled * (1 + handled // _NARROW)
            self._work[sweep] += handled
            if self._work[sweep] >= _MOST_STATES:
                del self._work[sweep]


def _sweep(choices: Choices, edges: Sequence[Edge]) -> Sweep:
    """Each state keeps one way to reach it: the last edge taken, and the way before that."""
    frontier = Frontier(choices, edges)
    states: dict[int, Any] = {0: None}
    for edge in edges:
        yield len(states) if frontier.has_room else _MOST_STATES
        without, with_it, complete = frontier.decide(edge, states)
        for way in complete:
            taken = [edge]
            while way:
                edge, way = way
                taken.append(edge)
            return taken
        states = {state: (edge, way) for state, way in with_it}
        states.update(without)
        if not states:
            break
    return None
