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


def flood(grid: Grid, reached: int, open_: int) -> int:
    """All that jumps over open squares lead to, with the squares that they begin on."""
    shifts, newest = jump_shifts(grid), reached
    while newest:
        landed = 0
        for origins, shift in shifts:
            landed |= (newest & origins) << shift | (newest >> shift) & origins
        newest = landed & open_ & ~reached
        reached |= newest
    return reached


def loops(grid: Grid, squares: int) -> int:
    """How many jumps there are between these connected squares, beyond those of a tree."""
    pairs = ((squares & origins) << shift & squares for origins, shift in jump_shifts(grid))
    return sum(landed.bit_count() for landed in pairs) - squares.bit_count() + 1


def passable(grid: Grid, squares: int, ends: int) -> int:
    """Without the dead ends, which a knight that never lands twice could enter but not leave."""
    while True:
        once = twice = 0
        for origins, shift in jump_shifts(grid):
            for landed in ((squares & origins) << shift, (squares >> shift) & origins):
                twice |= once & landed
                once |= landed
        if (kept := squares & (twice | ends)) == squares:
            return squares
        squares = kept
