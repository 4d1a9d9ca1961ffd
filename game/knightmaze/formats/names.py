"""Squares to names and back by table, which is much quicker for a batch of positions."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from knightmaze.core.grid import Grid, file_name

_MOST_CELLS = 40_000


def names_of(grid: Grid, cells: Iterable[int]) -> list[str]:
    """As `Grid.names`."""
    if grid.count > _MOST_CELLS:
        return grid.names(cells)
    return list(map(_names(grid).__getitem__, cells))


def squares_of(grid: Grid, names: str | Sequence[str]) -> list[int]:
    """As `Grid.squares`, which gets whatever is not spelt as we spell it."""
    if names and not isinstance(names, str) and grid.count <= _MOST_CELLS:
        cells = _cells(grid)
        if all(map(cells.__contains__, names)):
            return list(map(cells.__getitem__, names))
    return grid.squares(names)


@lru_cache(maxsize=32)
def _names(grid: Grid) -> list[str]:
    files = [file_name(column) for column in range(grid.width)]
    return [file + rank for rank in map(str, range(grid.height, 0, -1)) for file in files]


@lru_cache(maxsize=32)
def _cells(grid: Grid) -> dict[str, int]:
    return {name: cell for cell, name in enumerate(_names(grid))}
