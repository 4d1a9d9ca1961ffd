"""Four arrows for up to six ways.

Each way out of a cell gets the arrow that points most nearly along it, or the next best where that
lets every way have its own. Only where two ways must share an arrow does it take a second press,
across the first, to choose between them.
"""

import math
from collections.abc import Iterable
from itertools import product

from knightmaze.core.grid import SIDE_STEPS, Point, Step
from knightmaze.core.tilings.tiling import Tiling

Presses = tuple[Step, ...]
_FURTHEST_OFF = math.radians(70)
_CLOSE = math.radians(45)
_A_TIE = 1e-6


def bearings(tiling: Tiling, cell: int, ways: Iterable[int]) -> dict[int, Point]:
    """The direction in which each way sets out, one unit long."""
    found = {}
    for way in ways:
        (x, y), (to_x, to_y) = tiling.centre(cell), tiling.centre(way)
        length = math.hypot(to_x - x, to_y - y)
        found[way] = (to_x - x) / length, (to_y - y) / length
    return found


def _off(one: Point, other: Point) -> float:
    (x, y), (to_x, to_y) = one, other
    return abs(math.atan2(x * to_y - y * to_x, x * to_x + y * to_y))


def presses(ways: dict[int, Point]) -> dict[int, Presses]:
    """The arrow, or the two, that take each way."""

    def cost(arrows: Presses) -> tuple[int, int, int, float]:
        offs = [_off(*pair) for pair in zip(arrows, ways.values(), strict=True)]
        # A swipe along such a way would be read as the sign of another.
        misleading = sum(
            any(_off(arrow, way) < off - _A_TIE for arrow in arrows)
            for way, off in zip(ways.values(), offs, strict=True)
        )
        astray = round(sum(off**2 for off in offs), 6)
        return max(map(arrows.count, SIDE_STEPS)), -len(set(arrows)), misleading, astray

    near = ([a for a in SIDE_STEPS if _off(a, way) < _FURTHEST_OFF] for way in ways.values())
    first = dict(zip(ways, min(product(*near), key=cost), strict=True))
    found: dict[int, Presses] = {way: (arrow,) for way, arrow in first.items()}
    for arrow in SIDE_STEPS:
        if len(pair := [way for way in ways if first[way] == arrow]) == 2:
            across = (-abs(arrow[1]), -abs(arrow[0])), (abs(arrow[1]), abs(arrow[0]))
            pair.sort(key=lambda way: _off(across[0], ways[way]))
            found |= {way: (arrow, second) for way, second in zip(pair, across, strict=True)}
    return found


def pointed_at(ways: dict[int, Point], towards: Point, *, closely: bool) -> int | None:
    """The one way that lies nearest to a direction, if it is near at all."""
    offs = sorted((_off(towards, bearing), way) for way, bearing in ways.items())
    if not offs or offs[0][0] > (_CLOSE if closely else _FURTHEST_OFF):
        return None
    return None if offs[1:] and offs[1][0] - offs[0][0] < _A_TIE else offs[0][1]
