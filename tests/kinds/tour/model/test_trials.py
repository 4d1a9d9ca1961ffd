import pytest

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.work import Cancelled
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.warnsdorff import Choice, Move

CHESS = Board(Grid(8, 8))
C2, B3, A3 = (Move(n, CHESS.grid.square(name), 5) for n, name in enumerate(["c2", "b3", "a3"]))


@pytest.mark.parametrize(
    ("board", "start"),
    [
        (CHESS, "a1"),
        (Board(Grid(8, 8), start=0), "a8"),
        (Board(Grid(8, 8), finish=56), "b1"),
        (Board(Grid(5, 5), holes=frozenset([20, 24])), "b1"),
    ],
)
def test_the_usual_start(board, start):
    assert board.grid.name(trials.usual_start(board)) == start


def test_a_run_goes_on_from_the_given_moves():
    given = CHESS.grid.squares("d4 e6 g5")
    path, won = trials.run(CHESS, given, "warnsdorff")
    assert list(path[:3]) == given
    assert won == CHESS.replay(path).won
    with pytest.raises(IllegalMoveError, match="Move 2"):
        trials.run(CHESS, [0, 1], "warnsdorff")


def test_a_seed_fixes_a_random_run():
    first, again, other = (trials.run(CHESS, [], "random", seed=seed) for seed in "aab")
    assert first == again != other
    assert CHESS.replay(first.path).stuck


def test_a_full_board_is_not_a_win_if_it_had_to_close_or_finish_elsewhere():
    for board in (Board(Grid(5, 5), closed=True), Board(Grid(5, 5), finish=1)):
        path, won = trials.run(board, [0], "warnsdorff")
        assert (len(path), won) == (25, False)


def test_every_start_is_tried_with_rising_progress():
    board, shares = Board(Grid(4, 3), holes=frozenset([1])), []
    outcomes = list(trials.from_every_start(board, "warnsdorff", pulse=shares.append))
    assert [outcome.path[0] for outcome in outcomes] == [0, *range(2, 12)]
    assert shares == sorted(shares)
    assert len(shares) == 11


def test_too_many_starts_are_refused_at_once():
    with pytest.raises(KnightmazeError, match="up to 2,500 squares"):
        trials.every_start(Board(Grid(200, 200)))


def test_a_long_run_can_be_cancelled():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        trials.run(Board(Grid(20, 20)), [], "warnsdorff", pulse=cancel)


@pytest.mark.parametrize(
    ("choice", "strategy", "ties", "sentence"),
    [
        (Choice([C2], [C2], [C2], 0, C2), "random", "first", "c2 is the only move."),
        (
            Choice([C2, B3], [C2, B3], [C2, B3], 0, B3),
            "random",
            "first",
            "b3 is picked at random from 2 moves.",
        ),
        (
            Choice([C2, B3], [C2], [C2], 0, C2),
            "warnsdorff",
            "last",
            "c2 has the lowest count (5) of the 2 moves.",
        ),
        (
            Choice([C2, B3], [C2, B3], [C2, B3], 0, B3),
            "warnsdorff",
            "last",
            "2 moves tie on count 5; b3 comes last by move type.",
        ),
        (
            Choice([C2, B3], [C2, B3], [B3], 1, B3),
            "lookahead",
            "first",
            "2 moves tie on count 5. Looking 1 move ahead, b3 leads to the lowest count.",
        ),
        (
            Choice([C2, B3, A3], [C2, B3, A3], [B3, A3], 7, A3),
            "lookahead",
            "random",
            "3 moves tie on count 5, and 2 still do 7 moves ahead; a3 is picked at random.",
        ),
    ],
)
def test_a_choice_in_words(choice, strategy, ties, sentence):
    assert trials.explain(choice, CHESS.grid, strategy, ties) == sentence
