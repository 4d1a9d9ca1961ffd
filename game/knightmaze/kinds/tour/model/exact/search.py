"""Find a finish or prove there is none: walk, then deduce, and branch only as a last resort."""

from collections.abc import Sequence

from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.exact.branching import Brancher
from knightmaze.kinds.tour.model.exact.filtering import filter_edges
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph
from knightmaze.kinds.tour.model.exact.matching import match_along, release, shortages
from knightmaze.kinds.tour.model.exact.merging import Cycles, merge
from knightmaze.kinds.tour.model.exact.pockets import confine_ends
from knightmaze.kinds.tour.model.exact.propagation import Choices, Edge
from knightmaze.kinds.tour.model.exact.sweep import Sweeps
from knightmaze.kinds.tour.model.exact.walk import walk

FIRST_PATIENCE = 8
"""How many guesses may fail before the search first starts afresh."""
_STATES_A_NODE = 12
"""How much to sweep for each step of the search."""


def find_finish(
    graph: Graph, pulse: Pulse, firsts: Sequence[int] | None = None
) -> list[int] | None:
    """The squares left, in an order that wins and begins on one of `firsts` (by default, any)."""
    nodes = _find_nodes(graph, pulse, firsts)
    return nodes and graph.board.fold.lift(graph.path, nodes)


def _find_nodes(graph: Graph, pulse: Pulse, firsts: Sequence[int] | None) -> list[int] | None:
    board, path = graph.board, graph.path
    if not graph.squares:
        return [] if board.may_end(path[0], path[-1]) else None
    if graph.is_ring:
        return _find_ring(graph, pulse, firsts)
    options = graph.ends(graph.firsts if firsts is None else firsts)
    if not path and firsts is None and board.finish is None:
        del options[1:]  # A tour that begins on the other colour is one of these, backwards.
    for ends in options:
        if finish := _find_between(graph, ends, pulse):
            return finish
    return None


def _find_ring(graph: Graph, pulse: Pulse, firsts: Sequence[int] | None) -> list[int] | None:
    """A closed tour can be cut open anywhere, so take its last square as given."""
    last = graph.finish
    if last is None:
        first = (firsts or graph.squares)[0]
        rest = _find_nodes(Graph(graph.board, (first,), pulse), pulse, None)
        return None if rest is None else [first, *rest]
    allowed = [cell for cell in graph.links[last] if firsts is None or cell in firsts]
    for ends in graph.ends(allowed):
        return _find_between(graph, ends, pulse)
    return None


def _find_between(graph: Graph, ends: Ends, pulse: Pulse) -> list[int] | None:
    pulse(None)
    path = walk(graph, ends, pulse)
    if len(path) == len(graph.squares) and path[-1] in ends.lasts:
        return path
    root = Choices(graph, ends, pulse)
    if not root.propagate():
        return None
    match_along(root, path)
    return _search(root, graph.board.grid.width)


def _settle(choices: Choices) -> Cycles | None:
    """Deduce all that can be, and return the cycles of a matching. None at a contradiction."""
    while True:
        choices.pulse(None)
        nodes = choices.nodes
        if not choices.propagate():
            return None
        release(choices, nodes)
        if any(shortages(choices)):
            return None
        cycles = merge(choices)
        if len(cycles) <= 1:
            return cycles
        if not (filter_edges(choices) or confine_ends(choices)):
            return cycles


def _search(root: Choices, width: int) -> list[int] | None:
    """Depth-first, starting afresh after a doubling number of failures so as not to dig in.

    What was ruled out at the root stays ruled out, and the brancher remembers where it failed.
    From the first fresh start on, it takes turns with the sweeps.
    """
    brancher = Brancher(root)
    patience = FIRST_PATIENCE
    choices, failures = root, 0
    untried: list[tuple[Choices, Edge]] = []
    sweeps: Sweeps | None = None
    while True:
        cycles = _settle(choices)
        if cycles and patience > FIRST_PATIENCE:
            sweeps = sweeps or Sweeps(root, width)
            sweeps.advance(_STATES_A_NODE * len(root.nodes))
            if sweeps.is_decided:
                return sweeps.finish
        if cycles is None:
            if not untried:
                return None
            choices, edge = untried.pop()
            brancher.blame(edge)
            choices.drop(*edge)
            failures += 1
            if failures == patience:
                choices, failures, untried = root, 0, []
                patience *= 2
        elif len(cycles) > 1:
            edge = brancher.guess(choices, cycles)
            untried.append((choices, edge))
            choices = choices.copy()
            choices.force(*edge)
        else:
            return choices.finish()
