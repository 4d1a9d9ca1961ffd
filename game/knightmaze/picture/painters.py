"""What the kinds' painters share: the chessboard and the pieces."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Mark
from knightmaze.picture.palette import Ink

CORNER = (0.3, -0.3)
"""The offset of a small mark that must not hide the cell's number."""


@lru_cache(maxsize=32)
def _chequered(grid: Grid) -> Bytes:
    rows, columns = np.divmod(np.arange(grid.count), grid.width)
    return np.where((columns + grid.height - rows) % 2, Ink.DARK, Ink.LIGHT).astype(np.uint8)


def squares(grid: Grid, visited: Sequence[int] = ()) -> Bytes:
    """The fills of a chessboard on which some squares have been visited."""
    fills = _chequered(grid).copy()
    fills[np.asarray(visited, np.intp)] += Ink.VISITED_LIGHT - Ink.LIGHT
    return fills


def knight(cell: int) -> Mark:
    return Mark(cell, Icon.KNIGHT, Ink.PIECE, 0.76)


def walker(cell: int) -> Mark:
    return Mark(cell, Icon.DISC, Ink.ACCENT, 0.58)
