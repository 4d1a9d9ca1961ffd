"""The generators that need nothing but neighbours. Each yields its passages as it opens them.

The square maze has the same algorithms, tuned to its flat array; their files explain each one.
A bridge must lead somewhere, so whatever reaches one of its ends goes straight on across it.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush

from knightmaze.core.search import depth_first
from knightmaze.core.tilings.tiling import NOBODY, Tiling
from knightmaze.core.tilings.woven import Bridge
from knightmaze.core.work import BATCH, Pulse
from knightmaze.kinds.maze.model.generators.chance import Chance
from knightmaze.kinds.maze.model.tiled import Link, all_links


def plan_bridges(plain: Tiling, chance: Chance) -> tuple[Bridge, ...]:
    """As many as fit at random, with no cell beside two of them."""
    sites = [cell for cell, beside in enumerate(plain.across) if NOBODY not in beside]
    taken: set[int] = set()
    bridges = []
    for cell in _shuffled(sites, chance):
        if taken.isdisjoint(room := (cell, *plain.across[cell])):
            taken.update(room)
            ways = list(range(len(plain.straight_ways)))
            bridges.append(Bridge(cell, chance.take_from(ways), chance.take_from(ways)))
    return tuple(sorted(bridges))


class Ground:
    def __init__(self, tiling: Tiling, chance: Chance, pulse: Pulse) -> None:
        self.tiling, self.chance, self.pulse = tiling, chance, pulse
        below = range(tiling.places, tiling.count)
        self.spans = {cell: tiling.neighbours(cell) for cell in (*map(tiling.place, below), *below)}
        """The two ends of the way over each bridge, and of the way under it."""
        self.forced = self.spans | {
            end: [span] for span, ends in self.spans.items() for end in ends
        }
        """The passages that a cell must have."""
        while (root := chance.below(tiling.places)) in self.spans:
            pass
        self.root = root

    def ways_on(self, cell: int) -> list[int]:
        """In the order to try them."""
        return [*self.forced.get(cell, ()), *_shuffled(self.tiling.neighbours(cell), self.chance)]

    def crossing(self, end: int) -> list[Link]:
        """The steps that must follow an arrival on this cell."""
        return [
            step
            for span in self.forced.get(end, ())
            for step in ((end, span), (span, sum(self.spans[span]) - end))
        ]


def _shuffled(items: list[int], chance: Chance) -> list[int]:
    return [chance.take_from(items) for _ in range(len(items))]


def dfs(ground: Ground) -> Iterator[Link]:
    for cell, parent in depth_first(ground.root, ground.ways_on):
        if parent is not None:
            yield parent, cell


def prim(ground: Ground) -> Iterator[Link]:
    dug: set[int] = set()
    walls = [(NOBODY, ground.root)]
    while walls:
        wall = ground.chance.take_from(walls)
        if wall[1] not in dug:
            for here, there in (wall, *ground.crossing(wall[1])):
                dug.add(there)
                walls += [(there, to) for to in ground.tiling.neighbours(there) if to not in dug]
                if here != NOBODY:
                    yield here, there


def merge(leaders: list[int], one: int, other: int) -> bool:
    """Put two things in one group, and tell whether they were in different ones until then."""

    def leader(of: int) -> int:
        while (above := leaders[of]) != of:
            leaders[of] = of = leaders[above]
        return of

    one, other = leader(one), leader(other)
    leaders[one] = other
    return one != other


def kruskal(ground: Ground) -> Iterator[Link]:
    leaders = list(range(ground.tiling.count))

    def in_order(walls: list[Link]) -> Iterator[Link]:
        for first_end, _ in ground.spans.values():
            yield from ground.crossing(first_end)
        while walls:
            yield ground.chance.take_from(walls)

    for here, there in in_order(all_links(ground.tiling)):
        if merge(leaders, here, there):
            yield here, there


def wilson(ground: Ground) -> Iterator[Link]:
    """The three cells of a way across a bridge are one room to the walk, with one way out."""
    count = ground.tiling.count
    neighbours = [ground.tiling.neighbours(cell) for cell in range(count)]
    room = list(range(count))
    for span, ends in ground.spans.items():
        room[ends[0]] = room[ends[1]] = span
    dug, way_out, steps = {room[ground.root]}, {}, 0
    yield from ground.crossing(ground.root)
    for first in range(count):
        here = first
        while room[here] not in dug:
            if not (steps := steps + 1) % (8 * BATCH):
                ground.pulse(None)
            there = neighbours[here][ground.chance.below(len(neighbours[here]))]
            way_out[room[here]], here = (here, there), there
        here = first
        while room[here] not in dug:
            dug.add(room[here])
            last, here = way_out[room[here]]
            yield from ((to, cell) for cell, to in reversed(ground.crossing(last)))
            yield last, here


def hunt_and_kill(ground: Ground) -> Iterator[Link]:
    here, dug = ground.root, {ground.root}
    passed: list[int] = []
    for _ in range(ground.tiling.count - 1):
        if rock := [cell for cell in ground.ways_on(here) if cell not in dug]:
            there = rock[0]
            for cell in rock[1:]:
                heappush(passed, cell)
        else:
            while (there := heappop(passed)) in dug:
                pass
            here = next(cell for cell in ground.ways_on(there) if cell in dug)
        dug.add(there)
        yield here, there
        here = there


GENERATORS: dict[str, Callable[[Ground], Iterator[Link]]] = {
    "dfs": dfs,
    "prim": prim,
    "kruskal": kruskal,
    "wilson": wilson,
    "hunt-and-kill": hunt_and_kill,
}
