"""Reasons that lie in the shape of what is left: cuts, pockets, bridges and crowded squares.

The search proves a loss on a graph that its deductions have changed, which a player cannot see. So
these look afresh at the board as it stands, and each claim is counted out before it is made.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from knightmaze.core.puzzle import Reason
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.tour.model.exact import sentences
from knightmaze.kinds.tour.model.exact.filtering import strong_components
from knightmaze.kinds.tour.model.exact.graph import Ends, Graph
from knightmaze.kinds.tour.model.exact.matching import shortages
from knightmaze.kinds.tour.model.exact.pockets import find_pockets
from knightmaze.kinds.tour.model.exact.propagation import Choices
from knightmaze.kinds.tour.model.flaws import parts_of
from knightmaze.language import tr

_MOST_TRIED = 6
"""How many groups of one sort to try: each takes a pass over the board."""


class Obstacles:
    """For a lost position that has no plain reason."""

    def __init__(self, graph: Graph, pulse: Pulse) -> None:
        self._graph, self._pulse = graph, pulse
        self._ends = Ends([], []) if graph.is_ring else graph.ends(graph.firsts)[0]

    def simplest(self) -> Reason | None:
        return next(filter(None, self._candidates()), None)

    def _candidates(self) -> Iterator[Reason | None]:
        graph = self._graph
        yield self._cut()
        pockets = self._innermost_pockets()
        # A closed tour has no ends to put in pockets, and a single bridge already defeats it.
        yield None if graph.is_ring else self._too_many_pockets(pockets)
        for bridge, _ in pockets:
            yield self._too_few_bridges([bridge])

        # A ring has a matching just if it has one when cut open at any square.
        opened = Ends(graph.squares[:1], [*graph.links[graph.squares[0]]])
        choices = Choices(graph, opened if graph.is_ring else self._ends, self._pulse)
        crowds = sorted(islice(shortages(choices, sides=(0, 1)), _MOST_TRIED), key=len)
        for crowd in crowds:
            yield self._crowded({node for node in crowd if node < choices.head})
        groups = self._lifelines() + ([] if crowds else self._tight_groups(choices))
        for group in sorted(groups, key=len):
            yield self._too_few_bridges(group)

    def _cut(self) -> Reason | None:
        parts = self._parts(self._graph.squares)
        if len(parts) == 1:
            return None
        smallest = min(parts, key=len)
        cells = sorted(smallest)
        why = sentences.CUT[bool(self._graph.path), len(parts) == 2]
        sentence = tr(why, parts=len(parts), squares=self._graph.names(cells))
        return Reason("cut", sentence, tuple(cells))

    def _innermost_pockets(self) -> list[tuple[int, list[int]]]:
        """Each part with a single way in and no such part within it, after its bridge."""
        around, root = self._graph.links.__getitem__, self._graph.squares[0]
        pockets, _ = find_pockets(root, around, self._pulse)
        if len(pockets) < 2:
            return []
        # The first root may lie in a pocket itself. A bridge does not.
        pockets, place = find_pockets(pockets[0].bridge, around, self._pulse)
        order, covered, innermost = list(place), 0, []
        for bridge, span in pockets:
            if span.start > covered:
                innermost.append((bridge, order[span.start : span.stop]))
                covered = span.stop - 1
        return sorted(innermost, key=lambda pocket: len(pocket[1]))

    def _too_many_pockets(self, pockets: list[tuple[int, list[int]]]) -> Reason | None:
        firsts = set(self._graph.firsts)
        shown = [pocket for pocket in pockets if firsts.isdisjoint(pocket[1])][:2]
        why = sentences.TWO_POCKETS
        if len(shown) < 2:
            shown = pockets[:3]
            why = sentences.THREE_POCKETS
            if len(shown) < 3:
                return None
        bridges = sorted({bridge for bridge, _ in shown})
        sentence = tr(why[bool(self._graph.path)], squares=self._graph.names(bridges))
        cells = sorted(chain.from_iterable(part for _, part in shown))
        return Reason("pockets", sentence, tuple(cells), tuple(bridges))

    def _too_few_bridges(self, bridges: list[int]) -> Reason | None:
        """Between k squares a path has k - 1 stretches. Every part needs one, or an end."""
        graph = self._graph
        parts = self._parts(set(graph.squares).difference(bridges))
        if len(parts) < max(len(bridges), 2):
            return None
        part_of = {cell: index for index, part in enumerate(parts) for cell in part}
        firsts, lasts = ({part_of[cell] for cell in end if cell in part_of} for end in self._ends)
        with_an_end = min(bool(firsts) + bool(lasts), len(firsts | lasts))
        if len(parts) - with_an_end < len(bridges) + graph.is_ring:
            return None
        # The ends play a part in the proof only if there are few parts.
        given = "closed" if graph.is_ring else "ends" if len(parts) <= len(bridges) + 1 else ""
        why = sentences.BRIDGES[bool(graph.path), given][len(bridges) > 1]
        names = graph.names(sorted(bridges))
        sentence = tr(why, squares=names, parts=len(parts), bridges=len(bridges))
        cut_off = sorted(chain.from_iterable(sorted(parts, key=len)[:-1]))
        return Reason("bridges", sentence, tuple(sorted(bridges)), tuple(cut_off))

    def _crowded(self, cells: set[int]) -> Reason | None:
        """Each square takes two jumps, or one at an end, and so does each of its neighbours."""
        graph, crowd = self._graph, sorted(cells)
        wanted = Counter(to for cell in paced(crowd, self._pulse) for to in graph.links[cell])
        needed = 2 * len(cells) - sum(not cells.isdisjoint(end) for end in self._ends)
        offered = len(wanted) + sum(count > 1 for count in wanted.values())
        offered -= sum(all(wanted[cell] > 1 for cell in end) for end in self._ends if end)
        if needed <= offered or len(cells) < 2:
            return None
        sentence = tr(
            "{squares} share too few neighbours: they need {needed} jumps to and from those"
            " neighbours, which have room for only {offered}.",
            squares=graph.names_with_twins(crowd),
            needed=needed * graph.board.knights,
            offered=offered * graph.board.knights,
        )
        return Reason("crowded", sentence, tuple(crowd), tuple(sorted(wanted)))

    def _lifelines(self) -> list[list[int]]:
        """The neighbours of the squares that have at most two: by cluster, and all together."""
        links, squares = self._graph.links, paced(self._graph.squares, self._pulse)
        poor = {cell for cell in squares if len(links[cell]) <= 2}
        needed = {to for cell in poor for to in links[cell]} - poor
        clusters = [[*needed.intersection(part)] for part in self._parts(poor | needed)]
        pairs = Counter(frozenset(links[cell]) for cell in sorted(poor))
        shared = [[*pair] for pair, count in pairs.items() if count > 1]
        return [group for group in [[*needed], *(shared + clusters)[:_MOST_TRIED]] if group]

    def _tight_groups(self, choices: Choices) -> list[list[int]]:
        """By colour, the squares of each part that no matching leaves."""
        graph, (component, _) = self._graph, strong_components(choices)
        usable = graph.links.copy()
        for cell in paced(graph.squares, self._pulse):
            own, taken = component[cell], choices.mates[cell]
            usable[cell] = [to for to in usable[cell] if component[to] == own or to in taken]
        parts = parts_of(graph.squares, usable, self._pulse)
        groups = [
            [cell for cell in part if graph.dark[cell] == colour]
            for part in (sorted(parts, key=len)[: _MOST_TRIED // 2] if len(parts) > 1 else ())
            for colour in (0, 1)
        ]
        return list(filter(None, groups))

    def _parts(self, cells: Iterable[int]) -> list[list[int]]:
        return parts_of(cells, self._graph.links, self._pulse)
