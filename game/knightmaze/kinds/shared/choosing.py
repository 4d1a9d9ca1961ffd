"""Choose one of a seed's candidates. The bounds are on work, never on time: codes rely on them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, Protocol, TypeVar

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr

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


UNFIT = 10 * OFF_GRADE
"""A level that misses by this much is never given out."""
_PATIENCE = 24_000
"""The work after which a near miss will do."""
_STALL = 7_000
"""The work without progress after which to begin afresh."""


class Judgement(NamedTuple):
    miss: int
    work: int
    """What judging cost, in states visited or the like."""


class Designer(Protocol[T]):
    def sketch(self) -> T: ...

    def vary(self, level: T) -> T: ...

    def judge(self, level: T, bar: int) -> Judgement:
        """It may stop looking for faults once the miss is over the `bar`."""


def climb(designer: Designer[T], grid: Grid, pulse: Pulse) -> T:
    """Improve a level by small changes, keeping each that makes it no worse.

    Gives the first that does not miss, or else the nearest miss that is fit to play.
    """
    best: tuple[int, T] | None = None
    held: tuple[int, T] | None = None
    work = gained_at = 0
    while best is None or (best[0] and work < _allowance(best[0])):
        pulse(min(work / _PATIENCE, 1))
        level = designer.vary(held[1]) if held else designer.sketch()
        miss, cost = designer.judge(level, held[0] if held else 100 * UNFIT)
        work += cost
        if held is None or miss < held[0]:
            gained_at = work
        if held is None or miss <= held[0]:
            held = miss, level
        if best is None or miss < best[0]:
            best = miss, level
        if work - gained_at > _STALL:
            held = None
    if best[0] >= UNFIT:
        sentence = marked("No such level was found at {size}: try another size or seed.")
        raise KnightmazeError(tr(sentence, size=grid))
    return best[1]


def _allowance(miss: int) -> int:
    return _PATIENCE * (1 if miss < OFF_GRADE else 2 if miss < UNFIT else 40)
