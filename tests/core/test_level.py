import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Run
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.recipe import PlainRecipe
from knightmaze.kinds.tour.model.rules import Board

SMALL = Grid(4, 3)
TOUR = tuple(SMALL.squares("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1"))


@pytest.mark.parametrize(
    ("board", "moves", "sentence"),
    [
        (Board(SMALL), "a3 c2 c3", "Move 3 is illegal: c3 is not a knight's move from c2."),
        (Board(SMALL), "a3 c2 a3", "Move 3 is illegal: a3 has already been visited."),
        (Board(SMALL, frozenset({0})), "a3", "Move 1 is illegal: a3 is a hole."),
        (Board(SMALL, start=0), "a1", "Move 1 is illegal: this board starts on a3."),
    ],
)
def test_an_illegal_move_is_named(board, moves, sentence):
    with pytest.raises(KnightmazeError) as refusal:
        Level(board, moves=tuple(SMALL.squares(moves)))
    assert str(refusal.value) == sentence


def test_a_fixed_start_alone_is_a_game_from_the_beginning():
    assert Level(Board(SMALL, start=0), moves=(0,)) == Level(Board(SMALL, start=0))
    assert Level(Board(SMALL), moves=(0,)).moves == (0,)


@pytest.mark.parametrize(
    ("board", "path"),
    [
        (Board(SMALL), ()),
        (Board(SMALL), TOUR[:-1]),
        (Board(SMALL, closed=True), TOUR),
        (Board(SMALL, finish=TOUR[3]), TOUR),
    ],
)
def test_a_run_must_win(board, path):
    with pytest.raises(KnightmazeError, match="does not finish the board"):
        Level(board, run=Run(path, 5.0))


@pytest.mark.parametrize("seconds", [-1.0, float("inf"), float("nan")])
def test_a_run_takes_a_real_time(seconds):
    with pytest.raises(KnightmazeError, match="time"):
        Level(Board(SMALL), run=Run(TOUR, seconds))


def test_a_level_keeps_its_recipe_only_if_the_seed_plays_a_part():
    recipe = MazeRecipe(SMALL, "otter")
    assert Level.make(recipe) == Level(recipe.build(), recipe)
    assert Level.make(PlainRecipe(SMALL, "otter")) == Level(Board(SMALL))
