import inspect
import sys
from itertools import product

import pytest
from hypothesis import given, settings

from benchmarks.solver_positions import KINDS, generate
from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Cancelled, OutOfTime
from knightmaze.kinds.tour.model.exact import search, solve
from knightmaze.kinds.tour.model.rules import Board
from tests.kinds.tour.checks import Seen, can_win, is_tour, position, positions, samples, stopping


def verdict(board, path=(), pulses=50_000):
    """The verdict, once its tour or reason has been checked. The budget stands in for a clock."""
    answer = solve(board, path, stopping(pulses, OutOfTime))
    if answer.verdict == "winnable":
        assert is_tour(board, answer.path, path)
    if answer.verdict == "lost":
        assert Seen(board, path).holds(answer.reason), answer.reason
    return answer.verdict


@pytest.mark.parametrize("name", ["everyday", "coach", "shaped", "large"])
def test_the_sample_positions(shared_data, name):
    for row, board, path in samples(shared_data, name):
        assert verdict(board, path) == row["verdict"], row["id"]


@settings(max_examples=400)
@given(positions)
def test_verdicts_agree_with_brute_force(case):
    assert verdict(*case) == ("winnable" if can_win(*case) else "lost")


@settings(max_examples=200)
@given(positions)
def test_branching_is_exact_without_the_short_cuts(case):
    """On small boards the walk and the deductions leave the search next to nothing to do."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(search, "walk", lambda *_: [])
        patch.setattr(search, "filter_edges", lambda _: False)
        patch.setattr(search, "FIRST_PATIENCE", 1)
        assert verdict(*case) == ("winnable" if can_win(*case) else "lost")


@pytest.mark.parametrize("closed", [False, True])
def test_the_existence_theorems(closed):
    for width, height in product(range(1, 13), repeat=2):
        short, long = sides = tuple(sorted((width, height)))
        if closed:
            none = short * long % 2 or short in (1, 2, 4) or sides in ((3, 4), (3, 6), (3, 8))
        else:
            none = (short < 3 and long > 1) or sides in ((3, 3), (3, 5), (3, 6), (4, 4))
        board = Board(Grid(width, height), closed=closed)
        assert verdict(board) == ("lost" if none else "winnable"), board.grid


def test_6x6_has_a_tour_from_every_square():
    assert {verdict(Board(Grid(6, 6)), (start,)) for start in range(36)} == {"winnable"}


@pytest.mark.parametrize(
    ("kind", "count"), [("everyday", 300), ("shaped", 200), ("thin", 25), ("midgame", 10)]
)
def test_generated_positions_are_decided(kind, count):
    assert {verdict(*case) for case in generate(KINDS[kind], count, 1)} == {"winnable", "lost"}


@pytest.mark.parametrize(
    ("case", "expected"),
    [
        (position("3x200", closed=True), "winnable"),
        (position("200x4", closed=True), "lost"),
        (position("200x4", "cv2"), "lost"),
        (position("200x4", "a1", finish="gr1"), "winnable"),
        (position("5x200", "c100", finish="c101"), "winnable"),
        (position("4x147", "a23 c24 d26 b25 d24 c22 d20 b21 d22 b23"), "lost"),
        (position("10x4", holes="e4 f4 e3 f3 e1 f1"), "lost"),
    ],
)
def test_narrow_boards_take_little_search(case, expected):
    assert verdict(*case, pulses=3000) == expected


@pytest.mark.parametrize("closed", [False, True])
def test_the_largest_board_takes_no_recursion_and_pulses_often(closed):
    board, pulses = Board(Grid(200, 200), closed=closed), []
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(len(inspect.stack(0)) + 60)
    try:
        answer = solve(board, (), pulses.append)
    finally:
        sys.setrecursionlimit(limit)
    assert is_tour(board, answer.path)
    assert len(pulses) > board.square_count // 1000


def test_equal_input_gives_equal_output():
    case = position("3x40", "a1", closed=True)
    first = solve(*case)
    solve(*position("3x30", closed=True))
    assert solve(*case) == first


@pytest.mark.parametrize("size", ["3x8", "3x10", "4x8"])
def test_running_out_of_time_is_never_no(size):
    board, pulses = Board(Grid.parse(size), closed=True), []
    truth = solve(board, (), pulses.append).verdict
    said = {verdict(board, pulses=budget) for budget in range(len(pulses) + 1)}
    assert said == {"unknown", truth}


def test_cancelling_is_not_an_answer():
    with pytest.raises(Cancelled):
        solve(*position("50", closed=True), stopping(3, Cancelled))


@pytest.mark.parametrize("path", [(0, 1), (0, 7, 0), (25,), (-1,), (0, 7, 99), (0, 11), (11,)])
def test_an_illegal_path_is_refused_by_its_move(path):
    with pytest.raises(IllegalMoveError, match=f"Move {len(path)} is illegal"):
        solve(Board(Grid(5, 5), holes=frozenset({11})), path)
