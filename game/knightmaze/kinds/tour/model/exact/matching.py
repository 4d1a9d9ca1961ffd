"""Give every node the edges it needs, without asking that they form only one cycle.

That is bipartite matching with capacities. If there is no matching, there is no tour.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from knightmaze.core.work import BATCH, paced
from knightmaze.kinds.tour.model.exact.propagation import Choices

Mates = list[tuple[int, ...]]


def unmatch(mates: Mates, a: int, b: int) -> None:
    mates[a] = mates[a][1:] if mates[a][0] == b else mates[a][:1]
    mates[b] = mates[b][1:] if mates[b][0] == a else mates[b][:1]


def match_along(choices: Choices, path: Sequence[int]) -> None:
    """Start the matching with those jumps of a path that are still open."""
    options, need, mates = choices.options, choices.need, choices.mates
    for a, b in pairwise(paced([choices.head, *path], choices.pulse)):
        if a in options[b] and len(mates[a]) < need[a] and len(mates[b]) < need[b]:
            mates[a] += (b,)
            mates[b] += (a,)


def release(choices: Choices, nodes: Sequence[int]) -> None:
    """Take out of the matching those edges of `nodes` that have since been decided."""
    options, need, mates = choices.options, choices.need, choices.mates
    for node in paced(nodes, choices.pulse):
        for mate in mates[node]:
            if mate not in options[node] or len(mates[node]) > need[node]:
                unmatch(mates, node, mate)


def shortages(choices: Choices, sides: Sequence[int] = (1,)) -> Iterator[list[int]]:
    """Grow the matching until no node is short, yielding each group for which that fails.

    The colour count has made the two sides equal, so to decide it is enough to fill one.
    """
    options, need, mates, side = choices.options, choices.need, choices.mates, choices.side
    short = [node for node in choices.paced_nodes() if len(mates[node]) < need[node]]
    for node in paced(short, choices.pulse):
        for other in options[node]:
            if len(mates[node]) == need[node]:
                break
            if len(mates[other]) < need[other] and other not in mates[node]:
                mates[node] += (other,)
                mates[other] += (node,)
    for node in paced(short, choices.pulse):
        while side[node] in sides and len(mates[node]) < need[node]:
            if rivals := _augment(choices, node):
                yield rivals
                break


def _augment(choices: Choices, root: int) -> list[int] | None:
    """Give `root` one more edge, by the shortest chain of exchanges.

    If there is none, return the nodes of its side that compete with it for too few edges.
    """
    options, need, mates = choices.options, choices.need, choices.mates
    reached_from = {root: root}
    rivals = [root]
    if len(choices.nodes) > BATCH:
        choices.pulse(None)
    for node in rivals:
        taken = mates[node]
        for other in options[node]:
            if other in reached_from or other in taken:
                continue
            reached_from[other] = node
            if len(mates[other]) < need[other]:
                _exchange(mates, reached_from, root, other)
                return None
            for rival in mates[other]:
                if rival not in reached_from:
                    reached_from[rival] = other
                    rivals.append(rival)
                    if not len(rivals) % BATCH:
                        choices.pulse(None)
    return rivals


def _exchange(mates: Mates, reached_from: dict[int, int], root: int, other: int) -> None:
    while True:
        node = reached_from[other]
        given_up = reached_from[node]
        if node != root:
            unmatch(mates, node, given_up)
        mates[node] += (other,)
        mates[other] += (node,)
        if node == root:
            return
        other = given_up
