from dataclasses import replace

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES
from knightmaze.core.work import Cancelled, OutOfTime, within
from knightmaze.formats.read import read_text
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.tour.model.recipe import BoardRecipe
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.editor import assess, blank
from knightmaze.play.editor.draft import Assessment

CORRIDOR = read_text("#########\n#S   E  #\n#########").puzzle


def test_a_maze_is_described_by_its_way():
    sentence = "It can be solved. Easy: 2 steps, 0 choices; guessing wastes 0 steps."
    assert assess(CORRIDOR) == Assessment(True, sentence)


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("recipe_type", [MazeRecipe, BoardRecipe, KnightMazeRecipe])
def test_a_graded_level_is_given_its_own_grade(recipe_type, grade):
    puzzle = recipe_type(recipe_type.usual_grid, "lumora42", grade=grade).build()
    assert f"{grade.capitalize()}:" in assess(puzzle).sentence


@pytest.mark.parametrize(
    ("puzzle", "word"),
    [
        (read_text("#####\n#S#E#\n#####").puzzle, "exit"),
        (replace(CORRIDOR, doors=(1,)), "door"),
        (replace(CORRIDOR, doors=(1,), keys=(3,)), "key"),
        (Board(Grid(3, 3)), "b2"),
        (Board(Grid(5, 5), closed=True), "dark"),
        (blank("knight-maze", Grid(5, 5)).puzzle, "exit"),
    ],
)
def test_a_level_that_cannot_be_solved_says_why(puzzle, word):
    found = assess(puzzle)
    assert found.solvable is False
    assert word in found.sentence


def test_running_out_of_time_is_never_a_no(monkeypatch):
    def too_slow(*arguments, **options):
        raise OutOfTime

    board = Board(Grid(8, 8))
    assert assess(board, within(0)).solvable is None
    monkeypatch.setattr("knightmaze.kinds.tour.window.editor.measure", too_slow)
    assert assess(board) == Assessment(True, "It can be solved.")


def test_an_assessment_can_be_cancelled():
    def cancel(share):
        raise Cancelled

    with pytest.raises(Cancelled):
        assess(Board(Grid(8, 8)), cancel)
