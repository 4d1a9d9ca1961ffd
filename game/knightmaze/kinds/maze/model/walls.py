"""A maze's walls, as a byte of open sides for each cell."""

from collections.abc import Iterator

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import DOWN, LEFT, RIGHT, SIDES, UP, VOID, Grid
from knightmaze.language import tr

_IS_DEAD_END = bytes(value in SIDES for value in range(256))


def dead_ends(sides: bytes | bytearray) -> Iterator[int]:
    """The cells that have one open side."""
    flags, cell = sides.translate(_IS_DEAD_END), -1
    while (cell := flags.find(1, cell + 1)) >= 0:
        yield cell


def side_offsets(width: int) -> dict[int, int]:
    """What to add to a cell to cross each of its sides."""
    return {LEFT: -1, RIGHT: 1, UP: -width, DOWN: width}


def flags_of(sides: bytes, bit: int) -> bytes:
    """For each cell, 1 if it has that bit and 0 if not."""
    return sides.translate(bytes(bool(value & bit) for value in range(256)))


def sides_from_flags(width: int, right: bytes, down: bytes, void: bytes = b"") -> bytes:
    """Each cell's sides, from which cells are open to the right and downwards."""
    count = len(right)
    left, up = b"\0" + right[:-1], (bytes(width) + down)[:count]
    layers = {RIGHT: right, DOWN: down, LEFT: left, UP: up, VOID: void}
    # As one big number each, the layers add up at C speed and no byte carries.
    total = sum(int.from_bytes(flags, "big") * bit for bit, flags in layers.items())
    return total.to_bytes(count, "big")


def check_walls(grid: Grid, sides: bytes) -> None:
    width = grid.width
    if len(sides) != grid.count or sides.translate(None, bytes(range(VOID + 1))):
        raise KnightmazeError(tr("The walls do not fit a {size} maze.", size=grid))
    right, down = flags_of(sides, RIGHT), flags_of(sides, DOWN)
    if any(right[width - 1 :: width]) or any(down[-width:]):
        raise KnightmazeError(tr("A passage leads out of the maze."))
    if sides_from_flags(width, right, down, flags_of(sides, VOID)) != sides:
        raise KnightmazeError(tr("A passage is open from one side only."))
