"""An outline, in one piece, as one word of a code.

Only its corners are written, since a letter has few of them however large it is. Take a bit for
each cell in reading order, 1 inside. XOR each bit with the one before it, and then each with the
one a row before. The distances between the 1s that are left follow the version's digit.
"""

from functools import lru_cache

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.words import pack_numbers, unpack_numbers, unreadable
from knightmaze.kinds.maze.model.shapes.joining import parts_of
from knightmaze.language import tr

_VERSION = "1"


def spelled(grid: Grid, floor: bytes) -> str:
    bits = int("".join(map(str, floor)), 2)
    for step in (1, grid.width):
        bits ^= bits >> step
    *gaps, _ = f"{bits:0{grid.count}b}".split("1")
    # Elias's gamma code: a number of n binary digits comes after n - 1 zeros.
    digits = "".join(f"{n:0{2 * n.bit_length() - 1}b}" for n in (len(gap) + 1 for gap in gaps))
    return _VERSION + pack_numbers(list(map(int, digits)), 1)


@lru_cache(maxsize=8)
def floor_spelled(grid: Grid, word: str) -> bytes:
    if not word.startswith(_VERSION):
        raise KnightmazeError(tr("The code comes from a newer knightmaze: upgrade to open it."))
    if len(word) > grid.count:
        raise unreadable(word)
    digits = "".join(map(str, unpack_numbers(word[1:], 1)))
    bits = at = passed = 0
    while (first := digits.find("1", at)) >= 0:
        at = 2 * first - at + 1
        if (passed := passed + int(digits[first:at], 2)) > grid.count:
            raise unreadable(word)
        bits |= 1 << grid.count - passed
    for step in (1, grid.width):
        while step < grid.count:
            bits, step = bits ^ bits >> step, 2 * step
    floor = bytes(map(int, f"{bits:0{grid.count}b}"))
    if spelled(grid, floor) != word or len(parts_of(grid, floor)) != 1:
        raise unreadable(word)
    return floor
