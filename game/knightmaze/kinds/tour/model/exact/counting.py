"""Count the paths through a few squares, by a sweep that adds up the ways to each state."""

from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact.frontier import Frontier
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph
from knightmaze.kinds.tour.model.exact.ordering import orders
from knightmaze.kinds.tour.model.exact.propagation import Choices

_BITS = 64
"""One number holds the counts of all the first squares, this many bits apart."""


def count_paths(graph: Graph, ends: Ends, pulse: Pulse) -> dict[int, int]:
    """How many paths through every square lead from each first square to any last one."""
    if not all(ends):
        return {}
    choices = Choices(graph, ends, pulse)
    _, edges = min(orders(choices, graph.board.grid.width))
    shifts = {(cell, choices.head): _BITS * index for index, cell in enumerate(ends.firsts)}
    frontier, states, total = Frontier(choices, edges), {0: 1}, 0
    for done, edge in enumerate(edges):
        pulse(done / len(edges))
        shift = shifts.get(edge, 0)
        without, with_it, complete = frontier.decide(edge, states)
        total += sum(complete) << shift
        states = {}
        if shift:
            with_it = [(state, ways << shift) for state, ways in with_it]
        for state, ways in without + with_it:
            states[state] = states[state] + ways if state in states else ways
    return {cell: total >> shift & (1 << _BITS) - 1 for (cell, _), shift in shifts.items()}
