"""Holes that look meant: an outline cut from the rectangle, and marks repeated by a symmetry.

Share codes depend on every draw made here.
"""

from collections.abc import Callable

from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.search import breadth_first
from knightmaze.core.work import Pulse

Spot = tuple[int, int]
"""(column, row)."""
Symmetry = Callable[[int, int, int, int], list[Spot]]
"""From (column, row, last column, last row) to every spot that must match."""


def lopsided(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y)]


def mirrored(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y), (right - x, y)]


def half_turned(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y), (right - x, bottom - y)]


def twice_mirrored(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y), (right - x, y), (x, bottom - y), (right - x, bottom - y)]


def quarter_turned(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y), (right - y, x), (right - x, bottom - y), (y, bottom - x)]


def diagonally_mirrored(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return [(x, y), (y, x), (right - x, bottom - y), (right - y, bottom - x)]


def kaleidoscopic(x: int, y: int, right: int, bottom: int) -> list[Spot]:
    return quarter_turned(x, y, right, bottom) + quarter_turned(y, x, right, bottom)


def symmetries(grid: Grid, knights: int = 1) -> list[Symmetry]:
    """Those that suit the grid and turn with the knights, the best-looking more than once."""
    if knights == 4:
        return [quarter_turned, quarter_turned, kaleidoscopic]
    found: list[Symmetry] = [mirrored, mirrored] if knights == 1 else [half_turned]
    found += [twice_mirrored, twice_mirrored, half_turned]
    if grid.width == grid.height:
        found += [quarter_turned, quarter_turned, diagonally_mirrored]
    return found


def _block(left: int, top: int, width: int, height: int) -> list[Spot]:
    return [(left + x, top + y) for y in range(height) for x in range(width)]


def _bevel(grid: Grid, reach: int, stream: Stream) -> list[Spot]:
    depth = 1 + stream.below(reach)
    return [(x, y) for x, y in _block(0, 0, depth, depth) if x + y < depth]


def _notch(grid: Grid, reach: int, stream: Stream) -> list[Spot]:
    return _block(0, 0, 1 + stream.below(reach), 1 + stream.below(reach))


def _centred(length: int, reach: int, stream: Stream) -> tuple[int, int]:
    """The first place and the length of a stretch in the middle of a side."""
    span = 2 - length % 2 + 2 * stream.below((reach + 1) // 2)
    return (length - span) // 2, span


def _bay(grid: Grid, reach: int, stream: Stream) -> list[Spot]:
    left, width = _centred(grid.width, reach, stream)
    return _block(left, 0, width, 1 + stream.below(reach))


def _waist(grid: Grid, reach: int, stream: Stream) -> list[Spot]:
    top, height = _centred(grid.height, reach, stream)
    return _block(0, top, 1 + stream.below(reach), height)


def _courtyard(grid: Grid, reach: int, stream: Stream) -> list[Spot]:
    left, width = _centred(grid.width, reach, stream)
    top, height = _centred(grid.height, reach, stream)
    return _block(left, top, width, height)


_CUTS = (_bevel, _bevel, _notch, _bay, _waist, _courtyard)
_MARKS = ((1, 1), (1, 1), (1, 1), (2, 1), (1, 2), (2, 2))


def draw_holes(grid: Grid, symmetry: Symmetry, stream: Stream) -> frozenset[int]:
    """Up to two cuts and a few marks. Nothing says that what is left has a tour."""
    reach = max(min(grid.width, grid.height) // 3, 1)
    right, bottom = grid.width - 1, grid.height - 1
    spots: list[Spot] = []
    for _ in range(stream.below(3)):
        cut = stream.choice(_CUTS)(grid, reach, stream)
        spots += [(x, bottom - y) for x, y in cut] if stream.below(2) else cut
    copies = len(symmetry(0, 0, right, bottom))
    for _ in range(1 + stream.below(max(min(grid.count, 400) // (8 * copies), 2))):
        width, height = stream.choice(_MARKS) if reach > 1 else (1, 1)
        if zoom := reach // 8:
            width, height = (2 * (1 + stream.below(zoom)) for _ in range(2))
        left, top = stream.below(grid.width - width + 1), stream.below(grid.height - height + 1)
        spots += _block(left, top, width, height)
    images = (image for spot in spots for image in symmetry(*spot, right, bottom))
    return frozenset(y * grid.width + x for x, y in images)


def fills_its_size(grid: Grid, holes: frozenset[int]) -> bool:
    """Whether the squares reach all four sides."""
    width, count = grid.width, grid.count
    sides = (
        range(width),
        range(count - width, count),
        range(0, count, width),
        range(width - 1, count, width),
    )
    return not any(map(holes.issuperset, sides))


def is_one_piece(grid: Grid, holes: frozenset[int], pulse: Pulse) -> bool:
    """Whether the squares would hold together if the board were sawn from wood."""
    first = next(cell for cell in range(grid.count) if cell not in holes)
    reached = 0
    for _ in breadth_first(
        first, lambda cell: [to for to in grid.around(cell, SIDE_STEPS) if to not in holes]
    ):
        reached += 1
        if not reached % 1024:
            pulse(None)
    return reached + len(holes) == grid.count
