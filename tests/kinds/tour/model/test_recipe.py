import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import GRADES
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.recipe import BoardRecipe, PlainRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes
from tests.kinds.tour.checks import is_tour

sides = st.integers(3, 10)


@settings(max_examples=25)
@given(sides, sides, st.integers(), st.sampled_from(["any", *GRADES]), st.booleans(), st.booleans())
def test_a_seeded_board_has_a_tour_and_survives_its_code(
    width, height, seed, grade, closed, finish
):
    try:
        recipe = BoardRecipe(
            Grid(width, height), str(seed), grade=grade, closed=closed, finish=finish
        )
    except KnightmazeError:
        assume(False)
    level = Level.make(recipe)
    board = level.puzzle
    assert board.holes and board.start is not None
    assert (board.closed, board.finish is not None) == (closed, finish)
    assert is_tour(board, solve(board).path)
    assert codes.decode(codes.encode(level)) == level


@pytest.mark.parametrize("size", ["3x3", "4x4", "3x200", "200x4", "61x60"])
@pytest.mark.parametrize("closed", [False, True])
def test_an_ungraded_board_can_be_any_size(size, closed):
    board = BoardRecipe(Grid.parse(size), "otter", closed=closed).build()
    assert is_tour(board, solve(board).path)


def test_the_plain_board_ignores_its_seed():
    assert PlainRecipe(Grid(6, 5), "otter", closed=True).build() == Board(Grid(6, 5), closed=True)


@pytest.mark.parametrize(
    ("size", "options", "cause"),
    [
        ("2x9", {}, "too narrow"),
        ("201x9", {}, "up to 200x200"),
        ("4x3", {"grade": "medium"}, "4x3 is too small to be medium"),
        ("5x4", {"grade": "hard"}, "5x4 is too small to be hard"),
        ("21x20", {"grade": "easy"}, "21x20 is too big to be easy"),
        ("40x3", {"grade": "medium"}, "40x3 is too big to be medium"),
        ("8x8", {"grade": "easy", "closed": True, "finish": True}, "never easy"),
    ],
)
def test_a_size_that_cannot_have_a_grade_says_so_before_any_work(size, options, cause):
    with pytest.raises(KnightmazeError, match=cause):
        BoardRecipe(Grid.parse(size), "otter", **options)
