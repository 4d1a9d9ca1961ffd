"""Deductions from the shape of the whole graph, for when propagation and merging have stalled."""

from collections.abc import Iterator

from knightmaze.core.work import BATCH, paced
from knightmaze.kinds.tour.model.exact.propagation import Choices


def filter_edges(choices: Choices) -> bool:
    """Decide the edges that are in every matching or in none. True if there were any.

    Point matched edges one way between the sides and the others back. An edge can change only on
    a directed cycle, so one between two strongly connected components never does.
    """
    options, mates = choices.options, choices.mates
    component, count = strong_components(choices)
    if count == 1:
        return False
    changed = False
    settled = []
    for node in choices.paced_nodes():
        own, taken = component[node], mates[node]
        kept = [to for to in options[node] if component[to] == own or to in taken]
        if len(kept) < len(options[node]):
            choices.keep_only(node, kept)
            changed = True
        settled += [(node, to) for to in taken if node < to and component[to] != own]
    for a, b in paced(settled, choices.pulse):
        if a not in options[b]:
            # Forcing the others ruled this one out, which the next matching will show.
            return True
        choices.force(a, b)
    return changed or bool(settled)


def strong_components(choices: Choices) -> tuple[list[int], int]:
    """Tarjan's algorithm. Nodes of one component get the same number."""
    options, mates, side = choices.options, choices.mates, choices.side
    done = len(options) + 1
    low = [0] * len(options)
    waiting: list[int] = []
    count = 0

    for root in choices.paced_nodes():
        if low[root]:
            continue
        stack: list[tuple[int, int, Iterator[int]]] = []
        node, order, onward = -1, 0, iter((root,))
        while True:
            for to in onward:
                if not side[node] and to in mates[node] and order:
                    continue
                if not low[to]:
                    stack.append((node, order, onward))
                    waiting.append(to)
                    node = to
                    low[to] = order = len(waiting)
                    onward = iter(mates[to] if side[to] else options[to])
                    if not order % BATCH:
                        choices.pulse(None)
                    break
                if low[to] < low[node]:
                    low[node] = low[to]
            else:
                reach = low[node]
                if reach == order:
                    for member in waiting[order - 1 :]:
                        low[member] = done + count
                    del waiting[order - 1 :]
                    count += 1
                node, order, onward = stack.pop()
                if not order:
                    break
                if reach < low[node]:
                    low[node] = reach
    return low, count
