"""The words that share codes are made of: lower-case letters and digits."""

import base64
import binascii
from collections.abc import Callable, Container, Iterator, Sequence
from functools import cache, lru_cache
from itertools import compress

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.language import tr

_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FLAGS = bytes.maketrans(b"01", b"\0\1")


def bytes_to_word(data: bytes) -> str:
    """RFC 4648 base 32, in lower case and without padding."""
    return base64.b32encode(data).decode().rstrip("=").lower()


def word_to_bytes(word: str) -> bytes:
    try:
        return base64.b32decode(word.upper() + "=" * (-len(word) % 8))
    except binascii.Error:
        raise unreadable(word) from None


def flags_to_word(flags: bytes | bytearray) -> str:
    """Pack bytes that are each 0 or 1, first flag in the highest bit."""
    size = -(-len(flags) // 8)
    digits = flags.translate(_DIGITS).ljust(size * 8, b"0")
    return bytes_to_word(int(digits or b"0", 2).to_bytes(size, "big"))


def word_to_flags(word: str, count: int) -> bytes:
    data = word_to_bytes(word)
    if len(data) != -(-count // 8):
        raise unreadable(word)
    return f"{int.from_bytes(data, 'big'):0{len(data) * 8}b}".encode()[:count].translate(_FLAGS)


def cells_to_word(cells: Container[int], count: int) -> str:
    """A flag for each of a grid's `count` cells."""
    return flags_to_word(bytes(cell in cells for cell in range(count)))


def word_to_cells(word: str | None, count: int) -> frozenset[int]:
    """No cells, if the code has no such word."""
    return frozenset(compress(range(count), b"" if word is None else word_to_flags(word, count)))


def unreadable(word: str) -> KnightmazeError:
    return KnightmazeError(
        tr("The code holds {text}, which this release cannot read.", text=quote(word))
    )


class Words:
    """The words of a code, each taken once by the prefix that says what it is."""

    def __init__(self, words: Sequence[str]) -> None:
        self._left = list(words)

    def flag(self, word: str) -> bool:
        if word not in self._left:
            return False
        self._left.remove(word)
        return True

    def all_after(self, prefix: str) -> list[str]:
        found = [word.removeprefix(prefix) for word in self._left if word.startswith(prefix)]
        self._left = [word for word in self._left if not word.startswith(prefix)]
        return found

    def after(self, prefix: str) -> str | None:
        found = self.all_after(prefix)
        if len(found) > 1:
            raise unreadable(prefix + found[1])
        return found[0] if found else None

    def required(self, prefix: str) -> str:
        found = self.after(prefix)
        if found is None:
            raise KnightmazeError(tr("The code lacks its '{prefix}' part.", prefix=prefix))
        return found

    def finish(self) -> None:
        """Refuse a word that nobody took: ignoring it would open another level."""
        if self._left:
            raise unreadable(self._left[0])


MOST_MOVES = 10_000_000


@cache
def _spelling(width: int) -> Callable[[int], str]:
    return lru_cache(4096)(f"{{:0{width}b}}".format)


def pack_numbers(numbers: Sequence[int], width: int) -> str:
    _check_count(len(numbers))
    # A closing 1 shows where they end, so the zeros after it (the letter a) can be dropped.
    bits = "".join(map(_spelling(width), numbers)) + "1"
    size = -(-len(bits) // 8)
    return bytes_to_word(int(bits.ljust(size * 8, "0"), 2).to_bytes(size, "big")).rstrip("a")


def unpack_numbers(word: str, width: int) -> Iterator[int]:
    _check_count((len(word) - 1) * 5 // width)
    data = word_to_bytes(word + "a" * (-len(word) % 8))
    bits, closing, _ = f"{int.from_bytes(data, 'big'):0{len(data) * 8}b}".rpartition("1")
    if not closing or len(bits) % width:
        raise unreadable(word)
    return (int(bits[first : first + width], 2) for first in range(0, len(bits), width))


def _check_count(moves: int) -> None:
    if moves > MOST_MOVES:
        raise KnightmazeError(tr("A code can carry at most {most:,} moves.", most=MOST_MOVES))
