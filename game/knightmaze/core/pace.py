"""Loops over millions of cells that call their pulse without paying for it on every turn."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from operator import length_hint
from typing import TypeVar

from knightmaze.core.work import Pulse

T = TypeVar("T")

BATCH = 512


def paced(items: Iterable[T], pulse: Pulse, expected: int = 0) -> Iterable[T]:
    """The items, with a pulse before each batch. If they are `expected`, it gets the share done."""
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
