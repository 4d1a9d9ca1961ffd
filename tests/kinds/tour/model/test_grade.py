from itertools import cycle, islice

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import unwatched
from knightmaze.kinds.tour.model.boards.grade import Rating, endings, likely_starts, measure, passes
from knightmaze.kinds.tour.model.rules import Board


@pytest.mark.parametrize(("side", "percent"), [(5, 76), (6, 97), (7, 78), (8, 98)])
def test_the_rule_finishes_plain_boards_as_often_as_is_known(side, percent):
    assert measure(Board(Grid(side, side)), runs=1500).percent == pytest.approx(percent, abs=3)


@pytest.mark.parametrize(
    "board",
    [Board(Grid(4, 4)), Board(Grid(5, 5), closed=True), Board(Grid(6, 6), frozenset({0, 35}))],
)
def test_a_board_with_no_tour_is_never_finished(board):
    assert measure(board).wins == 0


def test_colours_rule_out_starts():
    assert likely_starts(Board(Grid(5, 5))) == list(range(0, 25, 2))
    assert likely_starts(Board(Grid(4, 3), finish=0)) == [1, 3, 4, 6, 9, 11]


def test_a_saved_square_is_last_or_the_run_fails():
    board = Board(Grid(5, 5))
    lasts = endings(board, 0, Stream("otter"), unwatched, saving=4)
    assert set(islice(lasts, 200)) - {None} == {4}


@pytest.mark.parametrize(
    ("runs", "grades"),
    [("1", ["easy"]), ("10010", ["medium"]), ("0", ["hard"]), ("110", []), ("0" * 11 + "1", [])],
)
def test_only_a_rate_well_inside_a_band_passes(runs, grades):
    wins = [run == "1" for run in runs]
    assert [grade for grade in ("easy", "medium", "hard") if passes(grade, cycle(wins))] == grades


def test_a_rating_takes_the_nearest_grade():
    grades = [Rating(wins, 100).grade for wins in (14, 15, 64, 65)]
    assert grades == ["hard", "medium", "medium", "easy"]
