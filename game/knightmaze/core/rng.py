"""The one source of randomness for levels: SHAKE-256 in counter mode.

Share codes depend on every byte drawn here and on how it is used, so none of it may ever change.
"""

import hashlib
import unicodedata
from collections.abc import MutableSequence, Sequence
from typing import Self, TypeVar

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr

T = TypeVar("T")

LONGEST_SEED = 100
_BLOCK_BYTES = 1024


class Seed(str):
    """A seed whose spelling is settled, such as one read from a code.

    Each Python has its own Unicode tables, so normalising it again could make another level.
    """

    __slots__ = ()

    def __new__(cls, text: str) -> Self:
        if not text.strip():
            raise KnightmazeError(tr("The seed is empty: any word will do."))
        if len(text) > LONGEST_SEED:
            raise KnightmazeError(
                tr("A seed can have at most {most} characters.", most=LONGEST_SEED)
            )
        # These two categories are the same in every version of Unicode.
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
            raise KnightmazeError(tr("The seed holds a control character or is not valid text."))
        return super().__new__(cls, text)


def normalise_seed(text: str) -> Seed:
    """One spelling for all the ways to type a seed: NFKC, case folded, spaces collapsed."""
    if isinstance(text, Seed):
        return text
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", text).casefold())
    return Seed(" ".join(folded.split()))


class Stream:
    """Random numbers that follow from the labels alone, on every machine and in every release."""

    def __init__(self, *labels: str | int) -> None:
        self._key = "\0".join(map(str, labels)).encode()
        self._blocks_made = 0
        self._buffer = b""
        self._used = 0

    def take(self, count: int) -> bytes:
        """The next `count` bytes."""
        missing = self._used + count - len(self._buffer)
        if missing > 0:
            first = self._blocks_made
            self._blocks_made += -(-missing // _BLOCK_BYTES)
            self._buffer = self._buffer[self._used :] + b"".join(
                hashlib.shake_256(self._key + index.to_bytes(8, "big")).digest(_BLOCK_BYTES)
                for index in range(first, self._blocks_made)
            )
            self._used = 0
        self._used += count
        return self._buffer[self._used - count : self._used]

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1. Draws that would favour low numbers are thrown away."""
        if limit < 1:
            raise ValueError("there is nothing to choose from")
        size = ((limit - 1).bit_length() + 7) // 8
        fair = 256**size // limit * limit
        while (draw := int.from_bytes(self.take(size), "big")) >= fair:
            pass
        return draw % limit

    def many_below(self, limit: int, count: int) -> bytes:
        """`count` numbers below a limit of at most 256, drawn in bulk."""
        remainders = bytes(value % limit for value in range(256))
        unfair = bytes(range(256 // limit * limit, 256))
        numbers = b""
        while len(numbers) < count:
            numbers += self.take(count - len(numbers)).translate(remainders, unfair)
        return numbers

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffle(self, items: MutableSequence[T]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
