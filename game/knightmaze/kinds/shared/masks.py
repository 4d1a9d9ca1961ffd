"""Sets of squares as the bits of a number, so that a whole board's jumps are eight shifts."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from knightmaze.core.grid import KNIGHT_STEPS, Grid


def mask_of(cells: Iterable[int]) -> int:
    return sum({1 << cell for cell in cells})


def cells_of(mask: int) -> Iterator[int]:
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@lru_cache(maxsize=16)
def jump_shifts(grid: Grid) -> list[tuple[int, int]]:
    """For each jump downwards, the squares from which it stays on the board, and its shift."""
    cells = range(grid.count)
    shifts = [
        (mask_of(cell for cell in cells if grid.step(cell, step) is not None), grid.cell(*step))
        for step in KNIGHT_STEPS
        if step[1] > 0
    ]
    return [(origins, shift) for origins, shift in shifts if origins]
