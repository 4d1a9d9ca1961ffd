"""Fair choices by the million, for generators that choose among more than a die has faces."""

import struct
from collections.abc import Iterator, MutableSequence
from itertools import chain, repeat
from typing import TypeVar

from knightmaze.core.rng import Stream

T = TypeVar("T")

_WORDS = struct.Struct(">256I")


SURELY_FAIR = 2**32 - 2**24
"""Any word under this is fair for every limit that a maze can need."""


def is_unfair(word: int, limit: int) -> bool:
    """Whether to throw a word away, because using it would favour low numbers."""
    return word >= 2**32 - 2**32 % limit


class Chance:
    """Draws four bytes for each choice, in bulk. `Stream.below` costs several times as much."""

    def __init__(self, stream: Stream) -> None:
        blocks = map(stream.take, repeat(_WORDS.size))
        self.words: Iterator[int] = chain.from_iterable(map(_WORDS.unpack, blocks))

    def below(self, limit: int) -> int:
        while is_unfair(word := next(self.words), limit):
            pass
        return word % limit

    def take_from(self, items: MutableSequence[T]) -> T:
        """Remove one of the items at random. The last item fills its place."""
        index = self.below(len(items))
        item, items[index] = items[index], items[-1]
        items.pop()
        return item
