"""The figure that a finished tour draws: whether it closes, and how it is symmetric."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Position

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
    threads: tuple[tuple[int, ...], ...]
    """Each knight's squares. Each thread is the one before it, turned by the same angle."""

    @cached_property
    def _onward(self) -> int | None:
        """How many threads on lies the start that a thread closes on. An odd step joins all."""
        threads, last = self.threads, self.threads[0][-1]
        steps = sorted(range(len(threads)), key=lambda step: step % 2 == 0)
        near = (s for s in steps if self.grid.step_between(last, threads[s][0]) in KNIGHT_STEPS)
        return next((step for step in near if step or len(threads[0]) > 2), None)

    @property
    def is_closed(self) -> bool:
        """Whether a jump leads from each last square to a first, asked for or not."""
        return self._onward is not None

    @property
    def joins_up(self) -> bool:
        """Whether the threads of several knights make one closed tour for a single knight."""
        return bool((self._onward or 0) % 2)

    @property
    def ways(self) -> list[tuple[int, ...]]:
        """The threads, each with the jump that closes it."""
        threads, step = self.threads, self._onward
        if step is None:
            return list(threads)
        return [(*way, threads[(n + step) % len(threads)][0]) for n, way in enumerate(threads)]

    @cached_property
    def strokes(self) -> frozenset[tuple[_Point, ...]]:
        """Neither the start nor the direction shows in them."""
        lines = (map(self._points.__getitem__, way) for way in self.ways)
        return frozenset(tuple(sorted(ends)) for line in lines for ends in pairwise(line))

    @property
    def sums(self) -> tuple[int, int] | None:
        """What the move numbers of every row add up to, and of every column, if they are alike."""
        rows, columns = Counter[int](), Counter[int]()
        for thread in self.threads:
            for number, cell in enumerate(thread, 1):
                rows[cell // self.grid.width] += number
                columns[cell % self.grid.width] += number
        (row, *other_rows), (column, *other_columns) = {*rows.values()}, {*columns.values()}
        return None if other_rows or other_columns else (row, column)

    @property
    def symmetry(self) -> Symmetry:
        """The strongest that it has."""
        return next((name for name, motion in _MOTIONS if self._is_kept_by(motion)), "")

    def _is_kept_by(self, motion: _Motion) -> bool:
        moved = (tuple(sorted(motion(*end) for end in ends)) for ends in self.strokes)
        return all(stroke in self.strokes for stroke in moved)

    @cached_property
    def _points(self) -> dict[int, _Point]:
        """In half squares from the figure's own middle, which holes may put off the board's."""
        spots = {cell: self.grid.locate(cell) for thread in self.threads for cell in thread}
        columns, rows = zip(*spots.values(), strict=True)
        across, down = min(columns) + max(columns), min(rows) + max(rows)
        return {cell: (2 * x - across, 2 * y - down) for cell, (x, y) in spots.items()}


def figure_of(won: Position) -> TourFigure | None:
    threads = won.threads
    return TourFigure(won.puzzle.grid, threads) if threads and len(threads[0]) > 1 else None
