"""Numbers of a few bits each, as one word of a share code."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache, lru_cache

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.words import bytes_to_word, unreadable, word_to_bytes
from knightmaze.language import tr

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
