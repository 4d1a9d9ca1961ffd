import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.kinds.tour.model import warnsdorff
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.warnsdorff import walk

CHESS = Board(Grid(8, 8))


def finishes(board, start, strategy, ties, stream=None):
    return 1 + sum(1 for _ in walk(board, [start], strategy, ties, stream)) == board.square_count


def failing_starts(strategy, ties):
    return CHESS.grid.names(c for c in range(64) if not finishes(CHESS, c, strategy, ties))


def onward(board, cell, visited):
    around = board.grid.around(cell, KNIGHT_STEPS)
    return [to for to in around if to not in visited and to not in board.holes]


@st.composite
def boards_and_starts(draw):
    grid = Grid(draw(st.integers(3, 7)), draw(st.integers(3, 6)))
    cells = st.integers(0, grid.count - 1)
    start = draw(cells)
    return Board(grid, draw(st.frozensets(cells, max_size=4)) - {start}), start


def test_on_the_chessboard_the_rule_fails_from_one_square():
    assert failing_starts("warnsdorff", "first") == ["c5"]
    assert failing_starts("warnsdorff", "last") == ["c4"]


@pytest.mark.parametrize("ties", ["first", "last"])
def test_looking_ahead_never_fails_on_the_chessboard(ties):
    assert failing_starts("lookahead", ties) == []


@pytest.mark.parametrize(("side", "percent"), [(5, 76), (6, 97), (7, 78), (8, 98)])
def test_random_ties_succeed_as_often_as_published(side, percent):
    board, stream = Board(Grid(side, side)), Stream("rates")
    starts = [cell for cell in range(side * side) if side % 2 == 0 or board.grid.is_dark(cell)]
    runs = [starts[run % len(starts)] for run in range(400)]
    wins = sum(finishes(board, start, "warnsdorff", "random", stream) for start in runs)
    assert wins / 4 == pytest.approx(percent, abs=6 if side % 2 else 3)


@given(boards_and_starts(), st.sampled_from(["first", "last", "random"]))
def test_the_rule_takes_a_move_with_the_lowest_count_until_none_is_left(case, ties):
    board, start = case
    path = [start]
    for choice in walk(board, [start], "warnsdorff", ties, Stream("ties")):
        counts = {to: len(onward(board, to, path)) for to in onward(board, path[-1], path)}
        assert {move.cell: move.onward for move in choice.moves} == counts
        assert all(board.grid.step(path[-1], KNIGHT_STEPS[m.type]) == m.cell for m in choice.moves)
        tied = [to for to in counts if counts[to] == min(counts.values())]
        assert choice.chosen.cell in {"first": tied[:1], "last": tied[-1:], "random": tied}[ties]
        path.append(choice.chosen.cell)
    assert onward(board, path[-1], path) == []


@given(boards_and_starts())
def test_looking_ahead_prefers_the_move_that_leads_to_the_least_accessible_square(case):
    board, start = case
    path = [start]
    for choice in walk(board, [start], "lookahead", "first", None):
        lowest = {}
        for move in choice.tied:
            line = [*path, move.cell]
            counts = (len(onward(board, to, line)) for to in onward(board, move.cell, line))
            lowest[move] = min(counts, default=9)
        best = [move for move in lowest if lowest[move] == min(lowest.values())]
        assert {*choice.finalists} <= {*best}
        assert choice.chosen == choice.finalists[0]
        if len(best) == 1 < len(choice.tied):
            assert choice.depth == 1
        path.append(choice.chosen.cell)


def test_it_looks_deeper_while_the_tie_lasts():
    choices = [c for start in range(32) for c in walk(CHESS, [start], "lookahead", "first", None)]
    assert max(choice.depth for choice in choices if len(choice.finalists) == 1) > 4


def test_it_gives_up_on_moves_that_mirror_each_other():
    choice = next(walk(Board(Grid(60, 60)), [0], "lookahead", "last", None))
    assert choice.finalists == choice.moves
    assert choice.chosen == choice.moves[1]
    assert 4 < choice.depth < warnsdorff.MOST_IMAGINED


def test_the_random_knight_takes_every_move_about_as_often():
    stream, start = Stream("fair"), [CHESS.grid.square("c3")]
    types = [next(walk(CHESS, start, "random", "first", stream)).chosen.type for _ in range(800)]
    assert all(70 < types.count(each) < 130 for each in range(8))


def test_the_lowest_count_can_lose():
    board = Board(Grid(5, 5))
    path = board.grid.squares("a1 c2 e1 d3 c1 e2 d4 b5 a3 b1 d2 e4")
    choices = list(walk(board, path, "warnsdorff", "first", None))
    assert (board.grid.name(choices[0].chosen.cell), choices[0].chosen.onward) == ("c5", 2)
    assert len(path) + len(choices) < 25
