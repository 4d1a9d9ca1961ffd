"""Find a good level by small changes, keeping each change that makes it no worse.

The bounds are on work, never on time: codes rely on them.
"""

from typing import NamedTuple, Protocol, TypeVar

from knightmaze.core.work import Pulse
from knightmaze.kinds.shared.choosing import OFF_GRADE

T = TypeVar("T")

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


def climb(designer: Designer[T], pulse: Pulse) -> T | None:
    """The first level that does not miss, or else the nearest miss that is fit to play."""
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
    return best[1] if best[0] < UNFIT else None


def _allowance(miss: int) -> int:
    return _PATIENCE * (1 if miss < OFF_GRADE else 2 if miss < UNFIT else 40)
