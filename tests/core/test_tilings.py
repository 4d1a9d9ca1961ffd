import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.tilings import TILINGS, tiling_of
from knightmaze.core.tilings.tiling import NOBODY


@pytest.fixture(params=[(w, s) for w in TILINGS for s in ("2x2", "5x8", "15x14")], ids=str)
def tiling(request):
    word, size = request.param
    return tiling_of(word, Grid.parse(size))


def test_neighbours_share_the_points_of_their_side(tiling):
    for cell in range(tiling.count):
        for side, points in tiling.outline(cell).items():
            if (other := tiling.across[cell][side]) != NOBODY:
                theirs = tiling.outline(other)[tiling.across[other].index(cell)]
                assert [*map(pytest.approx, points)] == theirs[::-1]


def test_a_point_is_in_the_cell_whose_outline_holds_it(tiling):
    for cell in range(tiling.count):
        x, y = tiling.centre(cell)
        for side, ((one_x, one_y), (to_x, to_y), *_) in tiling.outline(cell).items():
            assert -1e-9 < one_x < tiling.span[0] + 1e-9 and -1e-9 < one_y < tiling.span[1] + 1e-9
            assert tiling.cell_at((x + (one_x - x) * 0.9, y + (one_y - y) * 0.9)) == cell
            beyond = x + ((one_x + to_x) / 2 - x) * 1.1, y + ((one_y + to_y) / 2 - y) * 1.1
            other = tiling.across[cell][side]
            assert tiling.cell_at(beyond) == (None if other == NOBODY else other)


def test_names_are_read_back(tiling):
    cells = list(range(tiling.count))
    assert tiling.squares(" ".join(tiling.names(cells))) == cells


def test_a_round_grid_is_named_from_its_middle():
    rings = tiling_of("round", Grid(20, 15))
    assert rings.counts == [1, 6, 12, 24, 24, 24, 48, 48]
    assert rings.names(rings.neighbours(rings.square("b1"))) == ["a1", "b2", "b6", "c1", "c2"]
