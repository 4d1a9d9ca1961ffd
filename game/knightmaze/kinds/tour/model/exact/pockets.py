"""A pocket is a part of the board with a single way in. A tour that enters one ends there."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from knightmaze.core.work import BATCH, Pulse
from knightmaze.kinds.tour.model.exact.propagation import Choices


class Pocket(NamedTuple):
    bridge: int
    """The one node that leads in."""
    span: range
    """The places of its nodes in the order of the search."""


def find_pockets(
    root: int, around: Callable[[int], Sequence[int]], pulse: Pulse
) -> tuple[list[Pocket], dict[int, int]]:
    """The pockets as seen from `root`, inner ones first, and the place of each node reached.

    This is the depth-first search for cut vertices: `low` is the earliest place to which anything
    below the current node has a link.
    """
    place = {root: 0}
    pockets: list[Pocket] = []
    stack: list[tuple[int, int, Iterator[int]]] = []
    node, low, onward = root, 0, iter(around(root))
    while True:
        for to in onward:
            if to not in place:
                stack.append((node, low, onward))
                place[to] = low = len(place)
                node, onward = to, iter(around(to))
                if not low % BATCH:
                    pulse(None)
                break
            if place[to] < low:
                low = place[to]
        else:
            if not stack:
                return pockets, place
            child, child_low = node, low
            node, low, onward = stack.pop()
            if child_low >= place[node]:
                pockets.append(Pocket(node, range(place[child], len(place))))
            elif child_low < low:
                low = child_low
            if not place[child] % BATCH:
                pulse(None)


def confine_ends(choices: Choices) -> bool:
    """Keep each end of the path inside every pocket seen from the other. True if edges went.

    If the board is cut, or two pockets lie apart, this leaves an end with no edge at all.
    """
    first, last = choices.ends
    return _confine(choices, first, last) or _confine(choices, last, first)


def _confine(choices: Choices, origin: int, end: int) -> bool:
    options, far_end = choices.options, choices.far_end
    # A chain of forced edges is walked in one go, so it counts as a single node.
    joint = list(range(len(options)))
    for node in choices.paced_nodes():
        if far_end[node] < node:
            joint[node] = far_end[node]
    joint[origin] = origin

    def around(node: int) -> Sequence[int]:
        if node == origin or far_end[node] == node:
            return [joint[to] for to in options[node] if to != end]
        return [joint[to] for to in (*options[node], *options[far_end[node]]) if to != end]

    pockets, place = find_pockets(origin, around, choices.pulse)
    inside = range(max(p.span.start for p in pockets), min(p.span.stop for p in pockets))
    if any(joint[node] not in place for node in choices.nodes if node != end):
        inside = range(0)
    outside = [to for to in options[end] if place.get(joint[to], -1) not in inside]
    choices.drop_all(end, outside)
    return bool(outside)
