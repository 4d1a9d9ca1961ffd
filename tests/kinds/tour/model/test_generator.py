import random
from dataclasses import replace
from itertools import islice

import pytest

from benchmarks.board_grades import BANDS, ENDS, is_symmetric, percent_finished
from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import OutOfTime, unwatched
from knightmaze.kinds.tour.model.boards.grade import endings
from knightmaze.kinds.tour.model.recipe import BoardRecipe

KINDS = [(grade, ends) for grade in BANDS for ends in ENDS if (grade, ends) != ("easy", "both")]


@pytest.mark.parametrize(("grade", "ends"), KINDS)
@pytest.mark.parametrize("size", ["6x4", "7x7", "11x10"])
def test_a_board_meets_its_grade_by_runs_that_the_generator_never_saw(size, grade, ends):
    closed, finish = ENDS[ends]
    board = BoardRecipe(
        Grid.parse(size), "otter", grade=grade, closed=closed, finish=finish
    ).build()
    least, most = BANDS[grade]
    assert least <= percent_finished(board, 200, random.Random(1)) <= most


def test_a_hard_board_stays_hard_for_a_player_who_keeps_the_finish_for_last():
    for seed in range(10):
        board = BoardRecipe(Grid(6, 6), str(seed), grade="hard", finish=True).build()
        lasts = endings(board, board.start, Stream("other"), unwatched, saving=board.finish)
        assert list(islice(lasts, 200)).count(board.finish) <= 20


@pytest.mark.parametrize("size", ["7x7", "8x8", "12x9"])
def test_seeds_give_different_boards_and_most_are_symmetric(size):
    boards = [BoardRecipe(Grid.parse(size), str(seed)).build() for seed in range(50)]
    assert len(set(boards)) >= 49
    assert sum(map(is_symmetric, boards)) >= 40


def test_an_easy_board_with_a_finish_is_symmetric_but_for_one_gap():
    board = BoardRecipe(Grid(8, 8), "otter", grade="easy", finish=True).build()
    assert any(is_symmetric(replace(board, holes=board.holes - {gap})) for gap in board.holes)


def test_time_running_out_at_any_moment_never_changes_the_board():
    recipe, pulses = BoardRecipe(Grid(8, 8), "otter", closed=True), []
    recipe.build(pulses.append)
    for last in range(len(pulses)):
        turns = iter(range(len(pulses)))

        def pulse(share, turns=turns, last=last):
            if next(turns) == last:
                raise OutOfTime

        with pytest.raises(OutOfTime):
            recipe.build(pulse)
