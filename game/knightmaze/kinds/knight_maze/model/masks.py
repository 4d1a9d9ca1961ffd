"""Where jumps lead, worked out for a whole mask of squares at once."""

from knightmaze.core.grid import Grid
from knightmaze.kinds.shared.masks import jump_shifts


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
