"""A finish as a cycle, and the jumps that follow at once from those already decided.

Two extra nodes, already joined to each other, close the path: the head links to every square that
may be first, the tail to every square that may be last. Now each node needs exactly two edges, and
all of them must form one cycle.
"""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph

Edge = tuple[int, int]


class Choices:
    """The edges forced so far and those still open.

    A node's own lists are replaced and never changed, so a copy can share them.
    """

    def __init__(self, graph: Graph, ends: Ends, pulse: Pulse) -> None:
        self.pulse = pulse
        self.head = head = len(graph.links)
        self.tail = tail = head + 1
        self.options: list[Sequence[int]] = [*graph.links, *ends]
        """For each node, the other ends of its undecided edges."""
        for node, cells in zip((head, tail), ends, strict=True):
            for cell in paced(cells, pulse):
                self.options[cell] = (*self.options[cell], node)
        self.side = graph.dark + bytes(1 - graph.dark[cells[0]] for cells in ends)
        """Every edge joins side 0 to side 1."""
        self.need = [2] * head + [1, 1]
        """How many more edges each node must take."""
        self.far_end = [*range(head), tail, head]
        """For a node at one end of a chain of forced edges, the other end."""
        self.nodes = [*graph.squares, head, tail]
        """Those that still need an edge."""
        self.forced: list[Edge] = []
        self.missing = len(graph.squares) + 1
        """How many edges the cycle lacks."""
        self.mates: list[tuple[int, ...]] = [()] * (tail + 1)
        """The undecided edges that the matching takes for now."""
        self.ends = head, tail
        """The ends of the chain that holds the head and the tail."""
        self._pending = [node for node in self.nodes if len(self.options[node]) <= 2]

    def copy(self) -> Self:
        twin = copy(self)
        twin.options, twin.need, twin.far_end = self.options[:], self.need[:], self.far_end[:]
        twin.forced, twin.mates, twin._pending = self.forced[:], self.mates[:], self._pending[:]
        return twin

    def drop(self, a: int, b: int) -> None:
        options = self.options
        options[a] = rest = [*options[a]]
        rest.remove(b)
        options[b] = rest = [*options[b]]
        rest.remove(a)
        self._pending += a, b

    def keep_only(self, node: int, kept: Sequence[int]) -> None:
        """Drop a node's other edges. The caller does the same at their far ends."""
        self.options[node] = kept
        self._pending.append(node)

    def drop_all(self, node: int, dropped: Sequence[int]) -> None:
        """As `drop` for each, in one pass over the options of `node`, which may be very many."""
        options, gone = self.options, set(dropped)
        self.keep_only(node, [to for to in options[node] if to not in gone])
        for other in paced(dropped, self.pulse):
            self.keep_only(other, [to for to in options[other] if to != node])

    def force(self, a: int, b: int) -> None:
        options, need, far_end, pending = self.options, self.need, self.far_end, self._pending
        self.forced.append((a, b))
        self.missing -= 1
        for node, partner in (a, b), (b, a):
            need[node] -= 1
            if need[node]:
                options[node] = rest = [*options[node]]
                rest.remove(partner)
                pending.append(node)
                continue
            for other in paced(options[node], self.pulse) if node >= self.head else options[node]:
                if other != partner:
                    options[other] = rest = [*options[other]]
                    rest.remove(node)
                    if len(rest) <= 2:
                        pending.append(other)
            options[node] = ()
        extends_path = a in self.ends or b in self.ends
        a, b = far_end[a], far_end[b]
        far_end[a], far_end[b] = b, a
        if extends_path:
            self.ends = a, b
        if self.missing > 1 and b in options[a]:
            self.drop(a, b)  # It would close the chain before every square is on it.

    def propagate(self) -> bool:
        """Force the edges of each node that has none to spare. False if a node has too few."""
        options, need, pending = self.options, self.need, self._pending
        while pending:
            node = pending.pop()
            if need[node] and len(options[node]) <= need[node]:
                if len(options[node]) < need[node]:
                    return False
                self.force(node, options[node][0])
                if not self.missing % 32:
                    self.pulse(None)
        self.nodes = [node for node in self.nodes if need[node]]
        return True

    def paced_nodes(self) -> Iterable[int]:
        return paced(self.nodes, self.pulse)

    def finish_with(self, edges: Iterable[Edge]) -> list[int]:
        """As `finish`, with these edges in place of the matching."""
        self.mates = [()] * len(self.mates)
        for a, b in edges:
            self.mates[a] += (b,)
            self.mates[b] += (a,)
        return self.finish()

    def finish(self) -> list[int]:
        """The squares in order, once the forced and matched edges make a single cycle."""
        # A sum of both neighbours gives the next one when the previous one is taken away.
        around = list(map(sum, self.mates))
        for a, b in self.forced:
            around[a] += b
            around[b] += a
        path, previous, here = [], self.head, around[self.head]
        while here != self.tail:
            path.append(here)
            previous, here = here, around[here] - previous
        return path
