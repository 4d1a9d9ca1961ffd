"""How long work reports progress and is told to stop, without knowing of clocks or threads."""

import itertools
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, islice
from operator import length_hint
from typing import TypeVar

Pulse = Callable[[float | None], None]
"""Long work calls its pulse every few milliseconds with the share done, or None if unknown.

The pulse stops the work by raising `OutOfTime` or `Cancelled`.
"""


class OutOfTime(Exception):
    """The time given has run out. A solver catches this and answers "unknown"."""


class Cancelled(Exception):
    """Nobody wants the result any more. No algorithm catches this."""


def unwatched(share: float | None) -> None:
    """The pulse of work that may run to its end."""


def within(seconds: float, pulse: Pulse = unwatched) -> Pulse:
    """`pulse`, with a time limit that starts now."""
    deadline = time.monotonic() + seconds

    def limited(share: float | None) -> None:
        pulse(share)
        if time.monotonic() >= deadline:
            raise OutOfTime

    return limited


def at_most(pulses: int, pulse: Pulse = unwatched) -> Pulse:
    """`pulse`, with a limit on work, which a slow or sleeping machine reaches no sooner."""
    calls = itertools.count(1)

    def limited(share: float | None) -> None:
        pulse(share)
        if next(calls) > pulses:
            raise OutOfTime

    return limited


def portion(pulse: Pulse, index: int, count: int) -> Pulse:
    """The pulse for part `index` of `count` equal parts of the work."""
    return lambda share: pulse((index + (share or 0)) / count)


def steady(pulse: Pulse) -> Pulse:
    """A pulse whose share never falls back, for work that is made of unequal or repeated parts."""
    most = 0.0

    def forwards(share: float | None) -> None:
        nonlocal most
        most = max(most, share or 0)
        pulse(most)

    return forwards


T = TypeVar("T")

BATCH = 512


def paced(items: Iterable[T], pulse: Pulse, expected: int = 0) -> Iterable[T]:
    """The items, with a pulse before each batch. If they are `expected`, it gets the share done.

    So a loop over millions of cells does not pay for its pulse on every turn.
    """
    if not expected and length_hint(items, BATCH + 1) <= BATCH:
        return items
    return chain.from_iterable(_batches(iter(items), pulse, expected))


def _batches(items: Iterator[T], pulse: Pulse, expected: int) -> Iterator[Iterable[T]]:
    for number, first in enumerate(items):
        pulse(min(number * BATCH / expected, 1) if expected else None)
        yield (first,)
        yield islice(items, BATCH - 1)


def turns(count: int, pulse: Pulse) -> Iterable[int]:
    """`range(count)`, paced."""
    return paced(range(count), pulse, count)
