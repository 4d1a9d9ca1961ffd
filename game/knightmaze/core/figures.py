"""The figure that a finished tour draws: whether it closes, and how it is symmetric."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from knightmaze.core.grid import Grid

Symmetry = Literal["quarter-turn", "half-turn", "mirror", ""]
_Point = tuple[int, int]
_Motion = Callable[[int, int], _Point]

_MOTIONS: tuple[tuple[Symmetry, _Motion], ...] = (
    ("quarter-turn", lambda x, y: (-y, x)),
    ("half-turn", lambda x, y: (-x, -y)),
    ("mirror", lambda x, y: (-x, y)),
    ("mirror", lambda x, y: (x, -y)),
    ("mirror", lambda x, y: (y, x)),
    ("mirror", lambda x, y: (-y, -x)),
)


@dataclass(frozen=True)
class TourFigure:
    grid: Grid
    path: tuple[int, ...]

    @property
    def is_closed(self) -> bool:
        """Whether a jump leads from the last square to the first, asked for or not."""
        (x, y), (to_x, to_y) = self._points[0], self._points[-1]
        return len(self.path) > 2 and abs((x - to_x) * (y - to_y)) == 2 * 4

    @cached_property
    def strokes(self) -> frozenset[tuple[_Point, ...]]:
        """With the one that closes it. Neither the start nor the direction shows in them."""
        points = self._points + self._points[:1] * self.is_closed
        return frozenset(tuple(sorted(ends)) for ends in pairwise(points))

    @property
    def symmetry(self) -> Symmetry:
        """The strongest that it has."""
        return next((name for name, motion in _MOTIONS if self._is_kept_by(motion)), "")

    def _is_kept_by(self, motion: _Motion) -> bool:
        moved = (tuple(sorted(motion(*end) for end in ends)) for ends in self.strokes)
        return all(stroke in self.strokes for stroke in moved)

    @cached_property
    def _points(self) -> list[_Point]:
        """In half squares from the figure's own middle, which holes may put off the board's."""
        rows, columns = zip(*(divmod(cell, self.grid.width) for cell in self.path), strict=True)
        across, down = min(columns) + max(columns), min(rows) + max(rows)
        return [(2 * x - across, 2 * y - down) for x, y in zip(columns, rows, strict=True)]
