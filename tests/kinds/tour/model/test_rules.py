import pytest
from hypothesis import given

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.kinds.tour.model.fold import empty_jumps
from knightmaze.kinds.tour.model.rules import Board, Tour
from tests.kinds.tour.checks import is_jump, is_tour, position, positions, squares_of

TOUR_4X3 = "a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1"
RING_3X3 = "a1 c2 a3 b1 c3 a2 c1 b3"


def play(*arguments, **options):
    board, path = position(*arguments, **options)
    return board.replay(path)


def test_the_accessibility_table_of_the_chessboard():
    top = ["23444432", "34666643", "46888864", "46888864"]
    assert "".join(map(str, play("8").accessibility)) == "".join(top + top[::-1])


def test_moves_are_listed_by_move_type():
    assert Grid(8, 8).names(play("8", "d4").legal_moves()) == [
        *("f5", "e6", "c6", "b5"),
        *("b3", "c2", "e2", "f3"),
    ]


@pytest.mark.parametrize("width", range(1, 9))
def test_the_table_of_jumps_holds_on_every_shape(width):
    for height in range(1, 8):
        grid = Grid(width, height)
        expected = [grid.around(cell, KNIGHT_STEPS) for cell in range(grid.count)]
        assert [list(jumps) for jumps in empty_jumps(grid)] == expected


@given(positions)
def test_moves_and_counts_follow_every_move_and_undo(case):
    board, path = case
    tour = board.replay(path)
    assert tour.won == is_tour(board, path)
    while tour.path:
        free = squares_of(board).difference(tour.path)
        assert set(tour.legal_moves()) == {to for to in free if is_jump(board, tour.here, to)}
        assert tour.squares_left == len(free)
        for cell in squares_of(board):
            assert tour.accessibility[cell] == sum(is_jump(board, cell, to) for to in free)
        tour.pop()
    assert tour.legal_moves() == sorted(squares_of(board))


@pytest.mark.parametrize(
    ("size", "moves", "options", "won"),
    [
        ("4x3", TOUR_4X3, {}, True),
        ("4x3", TOUR_4X3, {"finish": "d1"}, True),
        ("4x3", TOUR_4X3, {"finish": "b2"}, False),
        ("4x3", TOUR_4X3, {"closed": True}, False),
        ("3", RING_3X3, {"holes": "b2", "closed": True}, True),
        ("3", RING_3X3, {}, False),
        ("1", "a1", {}, True),
        ("1", "a1", {"closed": True}, False),
    ],
)
def test_a_game_with_no_move_left_is_won_or_stuck(size, moves, options, won):
    tour = play(size, moves, **options)
    assert (tour.won, tour.stuck) == (won, not won)


def test_a_fixed_start_is_the_first_move():
    board, _ = position("5", start="c3")
    assert Tour(board).path == [board.start]


@pytest.mark.parametrize(
    ("moves", "options", "message"),
    [
        ("a1 b2", {}, "Move 2 is illegal: b2 is not a knight's move from a1."),
        ("a1 c2 a1", {}, "Move 3 is illegal: a1 has already been visited."),
        ("a1 c2", {"holes": "c2"}, "Move 2 is illegal: c2 is a hole."),
        ("a1", {"start": "c3"}, "Move 1 is illegal: this board starts on c3."),
    ],
)
def test_an_illegal_move_says_why(moves, options, message):
    with pytest.raises(IllegalMoveError) as caught:
        play("5", moves, **options)
    assert str(caught.value) == message


@pytest.mark.parametrize(
    ("grid", "options", "message"),
    [
        (Grid(0, 5), {}, "too small"),
        (Grid(201, 3), {}, "up to 200x200"),
        (Grid(3, 3), {"holes": frozenset({9})}, "off the 3x3 board"),
        (Grid(3, 3), {"finish": -1}, "off the 3x3 board"),
        (Grid(1, 2), {"holes": frozenset({0, 1})}, "Every square"),
        (Grid(3, 3), {"holes": frozenset({4}), "start": 4}, "The start, b2, is a hole"),
        (Grid(3, 3), {"holes": frozenset({4}), "finish": 4}, "The finish, b2, is a hole"),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(grid, options, message):
    with pytest.raises(KnightmazeError, match=message):
        Board(grid, **options)
