"""Find the squares that a reason points at."""

from collections.abc import Iterable

from knightmaze.tour.exact.graph import PACE, Graph, paced
from knightmaze.work import Pulse


def parts_without(graph: Graph, removed: Iterable[int], pulse: Pulse) -> list[list[int]]:
    """The parts into which the unvisited squares fall when some are taken away."""
    links, seen, parts = graph.links, set(removed), []
    for root in paced(graph.squares, pulse):
        if root in seen:
            continue
        seen.add(root)
        part = [root]
        for cell in part:
            for to in links[cell]:
                if to not in seen:
                    seen.add(to)
                    part.append(to)
                    if not len(part) % PACE:
                        pulse(None)
        parts.append(part)
    return parts
