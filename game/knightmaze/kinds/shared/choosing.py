"""Choose one of a seed's candidates. The bounds are on work, never on time: codes rely on them."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from knightmaze.core.grid import Grid

T = TypeVar("T")

MOST_CANDIDATES = 400
OFF_GRADE = 10_000
"""A miss this big is taken only after six times the patience."""


def patience(grid: Grid, items: int = 0) -> int:
    """How many candidates to try before a near miss will do."""
    # A random walk crosses a long thin grid in about the square of its length.
    work = max(grid.count, max(grid.width, grid.height) ** 2 // 8)
    return max(5, min(150, 200_000 // work) // (1 + items // 2))


def pick(candidates: Iterable[T], miss: Callable[[T], int], patience: int) -> T | None:
    """The first candidate that does not miss, or else the nearest miss."""
    best: tuple[int, T] | None = None
    for tried, candidate in enumerate(candidates, 1):
        by = miss(candidate)
        if best is None or by < best[0]:
            best = by, candidate
        if not by or tried >= patience * (1 if best[0] < OFF_GRADE else 6):
            break
    return best[1] if best else None
