import pytest

from knightmaze.core.grid import Grid
from knightmaze.formats.names import names_of, squares_of


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(30, 11), Grid(300, 300)], ids=str)
def test_the_tables_agree_with_the_grid(grid):
    cells = list(range(0, grid.count, 1 + grid.count // 400))
    names = names_of(grid, cells)
    assert names == grid.names(cells)
    for spelling in (names, " ".join(names), [name.upper() for name in names]):
        assert squares_of(grid, spelling) == cells
