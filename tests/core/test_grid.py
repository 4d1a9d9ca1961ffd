import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, OPPOSITE, SIDE_STEPS, SIDES, Grid, file_name

GRID = Grid(5, 3)


@pytest.mark.parametrize("text", ["20x15", " 20 X 15 ", "20×15", "20*15", "20 by 15", "２０x１５"])
def test_a_size_is_read_however_it_is_typed(text):
    assert Grid.parse(text) == Grid(20, 15)


def test_one_number_is_a_square():
    assert str(Grid.parse("8")) == "8x8"


@pytest.mark.parametrize("text", ["", "x", "8x", "-3x4", "2.5x4", "3x4x5", "9" * 5000])
def test_what_is_no_size_is_refused(text):
    with pytest.raises(KnightmazeError, match="is not a size"):
        Grid.parse(text)


def test_squares_are_named_as_in_chess():
    assert GRID.names([0, 4, 10, 14]) == ["a3", "e3", "a1", "e1"]
    assert [file_name(column) for column in (25, 26, 701, 702)] == ["z", "aa", "zz", "aaa"]
    assert [GRID.is_dark(cell) for cell in GRID.squares("a1 b1 a2 b2")] == [
        True,
        False,
        False,
        True,
    ]


@given(st.integers(1, 2000), st.integers(1, 2000), st.integers(0))
def test_a_name_leads_back_to_its_cell(width, height, number):
    grid = Grid(width, height)
    cell = number % grid.count
    assert grid.square(grid.name(cell).upper()) == cell == grid.cell(*grid.locate(cell))


@pytest.mark.parametrize("text", ["a1 c2", "a1,c2", " A1; C2\n", "a1-c2", "a1–c2", ["a1", "c2"]])
def test_a_list_of_squares_is_read_however_it_is_typed(text):
    assert GRID.squares(text) == [10, 7]


@pytest.mark.parametrize(
    ("name", "cause"),
    [("f1", "f1 is off"), ("a4", "a4 is off"), ("a0", "a0 is off"), ("1a", "is not a square")],
)
def test_a_bad_square_is_refused(name, cause):
    with pytest.raises(KnightmazeError, match=cause):
        GRID.square(name)


def test_steps_never_wrap_round_an_edge():
    assert GRID.around(5, SIDE_STEPS) == [6, 0, 10]
    assert [GRID.step(9, step) for step in SIDE_STEPS] == [8, None, 4, 14]


def test_a_knight_has_the_known_number_of_moves():
    counts = [len(Grid(8, 8).around(cell, KNIGHT_STEPS)) for cell in range(24)]
    assert "".join(map(str, counts)) == "23444432" + "34666643" + "46888864"


def test_neighbours_share_opposite_sides():
    for side, neighbour in zip(SIDES, GRID.around(7, SIDE_STEPS), strict=True):
        assert GRID.side_towards(7, neighbour) == side
        assert GRID.side_towards(neighbour, 7) == OPPOSITE[side]


@pytest.mark.parametrize("grid", [Grid(1, 1), Grid(28, 3), Grid(300, 200)])
def test_many_names_agree_with_one_at_a_time(grid):
    cells = [*range(0, grid.count, 7), grid.count - 1]
    names = [grid.name(cell) for cell in cells]
    assert grid.names(cells) == names
    assert grid.squares(names) == grid.squares([name.upper() for name in names]) == cells
