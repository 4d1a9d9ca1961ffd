"""Loops over millions of cells that call their pulse without paying for it on every turn."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import TypeVar

from knightmaze.core.work import Pulse

T = TypeVar("T")

BATCH = 4096


def paced(items: Iterable[T], count: int, pulse: Pulse) -> Iterator[T]:
    """The first `count` of the items, with a pulse before each batch."""
    remaining = iter(items)

    def batches() -> Iterator[Iterable[T]]:
        for done in range(0, count, BATCH):
            pulse(done / count)
            yield islice(remaining, min(BATCH, count - done))

    return chain.from_iterable(batches())


def turns(count: int, pulse: Pulse) -> Iterator[int]:
    """`range(count)`, paced."""
    return paced(range(count), count, pulse)
