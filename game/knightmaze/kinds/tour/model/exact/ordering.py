"""The order in which a sweep takes the edges. Its work triples with each node of the frontier."""

from collections.abc import Iterator

from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge

_NODES_TRIED = 1500
"""Bounds the search for an order: a small board is tried from more of its squares."""


def orders(choices: Choices, width: int) -> Iterator[tuple[int, list[Edge]]]:
    """The narrowest order found from each end of a board that is `width` wide, after its cost."""
    nodes = [node for node in choices.nodes if node < choices.head]
    columns, rows = {node % width for node in nodes}, {node // width for node in nodes}
    nodes.sort(key=(lambda node: node % width) if len(columns) > len(rows) else None)
    tries, half = _NODES_TRIED // len(nodes), len(nodes) // 2
    for along in (nodes, nodes[::-1]):
        starts = along[: half : half // tries + 1] if tries else []
        found = [along, *(_greedy(choices, start, along) for start in starts)]
        cost, best = min((_cost(choices, order), order) for order in found)
        place = {node: index for index, node in enumerate((*best, choices.head, choices.tail))}
        onward = ((node, sorted(choices.options[node], key=place.__getitem__)) for node in best)
        yield cost, [(node, to) for node, tos in onward for to in tos if place[to] > place[node]]


def _greedy(choices: Choices, start: int, nodes: list[int]) -> list[int]:
    """Take next the node of the frontier that brings the fewest others into it."""
    choices.pulse(None)
    unmet, options = set(nodes) - {start}, choices.options
    order, frontier = [], [start]
    while frontier:
        node = min(frontier, key=lambda node: len(unmet.intersection(options[node])))
        frontier.remove(node)
        order.append(node)
        met = [to for to in (*options[node], choices.far_end[node]) if to in unmet]
        met = met or ([] if frontier else [to for to in nodes if to in unmet][:1])
        frontier += met
        unmet.difference_update(met)
    return order


def _cost(choices: Choices, order: list[int]) -> int:
    met, cost = {choices.head, choices.tail}, 0
    for done, node in enumerate(order):
        met.update(choices.options[node], (node,))
        cost += 3 ** min(len(met) - 2 - done, 30)
    return cost
