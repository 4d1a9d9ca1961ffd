"""A mirror tour, as an ordinary tour of a smaller graph.

Two knights, or four, make each move together, turned half or a quarter round the centre. Squares
that turn into one another are twins, and are always visited at once. So fold the board until twins
lie on each other, as one node: a mirror tour is a path through every node. With one knight, each
square is its own node and nothing here changes anything.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache

from knightmaze.core.errors import KnightmazeError, check_choice
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.language import tr

KNIGHTS = (1, 2, 4)
Jumps = tuple[tuple[int, ...], ...]


def check_knights(grid: Grid, knights: int) -> None:
    """A turn must keep the colours: the solver counts on them, and no knight may jump on a twin."""
    check_choice("knights", knights, KNIGHTS)
    if knights == 2 and (grid.width + grid.height) % 2:
        raise KnightmazeError(
            tr("Two knights need sides that are both even or both odd, not {size}.", size=grid)
        )
    if knights == 4 and (grid.width != grid.height or not grid.width % 2):
        raise KnightmazeError(
            tr("Four knights need a square board with odd sides, not {size}.", size=grid)
        )


@lru_cache(maxsize=16)
def empty_jumps(grid: Grid) -> Jumps:
    """`Board.jumps` without holes, made a row at a time and shared by all boards of a size."""
    width, cells = grid.width, list(range(grid.count))
    jumps: list[tuple[int, ...]] = []
    for row in range(grid.height):
        begin, end = row * width, (row + 1) * width
        offsets = [
            down * width + right for right, down in KNIGHT_STEPS if 0 <= row + down < grid.height
        ]
        if width > 4 and offsets:
            jumps += (tuple(grid.around(cell, KNIGHT_STEPS)) for cell in (begin, begin + 1))
            jumps += zip(*(cells[begin + 2 + by : end - 2 + by] for by in offsets), strict=True)
            begin = end - 2
        jumps += (tuple(grid.around(cell, KNIGHT_STEPS)) for cell in range(begin, end))
    return tuple(jumps)


class Fold:
    """Of the whole rectangle. It knows no holes, since twins are holes together."""

    def __init__(self, grid: Grid, knights: int) -> None:
        self._grid, self._knights = grid, knights
        cells = range(grid.count)
        self.node: Sequence[int] = list(cells if knights == 1 else map(max, self.twins))
        """For each cell, the one of its twins that stands for them all."""
        self.hidden = () if knights == 1 else [cell for cell in cells if self.node[cell] != cell]
        """The cells that stand for nothing."""
        self.centre = frozenset([grid.count // 2] if knights > 1 and grid.count % 2 else [])
        """All the knights would land on it at once, so it is a hole."""

    @cached_property
    def twins(self) -> Jumps:
        """For each cell, where all the knights stand when the player's, the first, is on it."""
        cells, side = range(self._grid.count), self._grid.width
        if self._knights < 4:
            return tuple(zip(*(cells, cells[::-1])[: self._knights], strict=True))
        turned = [cell % side * side + side - 1 - cell // side for cell in cells]
        return tuple(zip(cells, turned, cells[::-1], turned[::-1], strict=True))

    @cached_property
    def links(self) -> Jumps:
        """For each cell, the nodes a jump away. Two jumps to one node are one link."""
        jumps = empty_jumps(self._grid)
        return jumps if self._knights == 1 else tuple(tuple(self.nodes(each)) for each in jumps)

    def jumps_between(self, one: int, other: int) -> int:
        """How many different moves their link stands for."""
        return sum(self.node[to] == other for to in empty_jumps(self._grid)[one])

    def nodes(self, cells: Sequence[int]) -> Sequence[int]:
        """Each once, in the order of the cells."""
        return cells if self._knights == 1 else [*dict.fromkeys(self.node[at] for at in cells)]

    def unfold(self, cells: Iterable[int]) -> tuple[int, ...]:
        """The cells with all their twins."""
        if self._knights == 1:
            return tuple(cells)
        return tuple(dict.fromkeys(twin for cell in cells for twin in self.twins[cell]))

    def lift(self, path: Sequence[int], nodes: list[int]) -> list[int]:
        """The moves by which the player's knight goes on from `path` through these nodes."""
        if self._knights == 1:
            return nodes
        way, jumps = list(path[-1:]), empty_jumps(self._grid)
        for node in nodes:
            way.append(next(to for to in self.twins[node] if not way or to in jumps[way[-1]]))
        return way[bool(path) :]


fold_of = lru_cache(maxsize=16)(Fold)
