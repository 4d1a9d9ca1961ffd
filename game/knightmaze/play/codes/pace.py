"""A run's pace as one short word: a staircase, with a 0 for each tick and a 1 for each part done.

The word says how many ticks and parts it has, so a code may be as coarse as it needs to be.
"""

from collections.abc import Sequence
from itertools import accumulate

from knightmaze.core.words import pack_numbers, unpack_numbers, unreadable

PREFIX = "pace1"
PARTS = 64, 32, 24, 16, 8
"""From the finest to the coarsest."""
_FEWEST_TICKS, _MOST_TICKS = 16, 64
_LONGEST_WORD = 1000


def to_word(pace: Sequence[float], most_parts: int) -> str:
    parts = min(len(pace), most_parts)
    ticks = min(max(2 * parts, _FEWEST_TICKS), _MOST_TICKS)
    bits = [0] * (ticks + parts - 1)
    # The last part ends with the last tick, and needs no bit.
    for part in range(1, parts):
        share = pace[-(-part * len(pace) // parts) - 1]
        bits[round(share * ticks) + part - 1] = 1
    return PREFIX + pack_numbers(bits, 1)


def from_word(word: str) -> tuple[float, ...]:
    if len(word) > _LONGEST_WORD:
        raise unreadable(word)
    bits = [*unpack_numbers(word.removeprefix(PREFIX), 1), 1]
    passed = list(accumulate(1 - bit for bit in bits))
    if not passed[-1]:
        raise unreadable(word)
    return tuple(ticks / passed[-1] for ticks, bit in zip(passed, bits, strict=True) if bit)
