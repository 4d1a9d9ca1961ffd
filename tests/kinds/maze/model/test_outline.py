import pytest

from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.search import breadth_first
from knightmaze.kinds.maze.model.generators.outline import OUTLINES, corners, floor_of


def rows(outline, grid):
    marks = floor_of(outline, grid).translate(bytes.maketrans(b"\0\1", b".#")).decode()
    return [marks[first : first + grid.width] for first in range(0, grid.count, grid.width)]


def piece_around(cell, grid, floor):
    visits = breadth_first(cell, lambda at: [to for to in grid.around(at, SIDE_STEPS) if floor[to]])
    return {cell for cell, _ in visits}


@pytest.mark.parametrize("outline", OUTLINES)
def test_an_outline_is_one_symmetric_piece_at_any_size(outline):
    sizes = [(width, height) for width in range(7, 14) for height in range(7, 14)]
    sizes += [size for short in (7, 8, 9) for size in ((short, 200), (200, short))]
    for grid in (Grid(*size) for size in sizes):
        floor = floor_of(outline, grid)
        start, *_, exit_ = corners(grid, floor)
        piece = piece_around(start, grid, floor)
        assert piece == {cell for cell in range(grid.count) if floor[cell]}, grid
        assert exit_ in piece - {start}
        assert all(row == row[::-1] for row in rows(outline, grid))


def test_the_smallest_heart_has_a_cleft_and_a_tip():
    top, *_, bottom = rows("heart", Grid(7, 7))
    assert len(top.replace(".", " ").split()) == 2
    assert bottom == "...#..."


def test_the_smallest_ring_has_a_hole():
    assert rows("ring", Grid(7, 7))[3] == "##...##"
