import pytest

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.editor import blank

GRID = Grid(5, 4)


def test_a_drag_cuts_holes_round_the_start_and_another_fills_them():
    drawn = blank("tour", GRID)
    drawn.apply("start", 2)
    for holes in ({0, 1, 3, 4}, set()):
        drawn.press("hole", 0.5, 0.5)
        drawn.drag(7, 0.5)
        assert drawn.puzzle.holes == holes
    with pytest.raises(KnightmazeError, match="The start is on c4"):
        drawn.apply("hole", 2)


def test_the_last_square_cannot_be_cut_out():
    drawn = blank("tour", Grid(2, 1))
    drawn.apply("hole", 0)
    with pytest.raises(KnightmazeError, match="Every square"):
        drawn.apply("hole", 1)


def test_an_end_fills_its_hole_displaces_the_other_end_and_is_freed_by_a_second_click():
    drawn = blank("tour", GRID)
    drawn.toggle("closed")
    drawn.apply("hole", 7)
    drawn.apply("start", 7)
    assert drawn.puzzle == Board(GRID, closed=True, start=7)
    drawn.apply("finish", 7)
    assert drawn.puzzle == Board(GRID, closed=True, finish=7)
    drawn.apply("finish", 7)
    assert drawn.puzzle == Board(GRID, closed=True)


def test_dragging_an_end_over_holes_leaves_them_be():
    drawn = blank("tour", GRID)
    drawn.apply("hole", 1)
    drawn.press("start", 0.5, 0.5)
    drawn.drag(1.5, 0.5)
    drawn.drag(2.5, 0.5)
    assert drawn.puzzle == Board(GRID, frozenset({1}), start=2)


def test_cropping_moves_both_ends_in_to_different_squares():
    drawn = blank("tour", GRID)
    drawn.apply("start", 18)
    drawn.apply("finish", 19)
    drawn.apply("hole", 5)
    drawn.resize(Grid(3, 3))
    assert drawn.puzzle == Board(Grid(3, 3), frozenset({3}), start=8, finish=7)


def test_stones_are_laid_lifted_and_put_under_an_end():
    drawn = blank("knight-maze", GRID)
    for tool, cell in (("stone", 7), ("stone", 8), ("exit", 14), ("stone", 8), ("stone", 19)):
        drawn.apply(tool, cell)
    assert drawn.puzzle == Stones(GRID, frozenset({0, 7, 14}), 0, 14)
    with pytest.raises(KnightmazeError, match="both a4"):
        drawn.apply("exit", 0)


def test_more_knights_give_every_hole_its_twins_and_take_the_centre():
    drawn, grid = blank("tour", Grid(5, 5)), Grid(5, 5)
    drawn.apply("hole", grid.square("a2"))
    drawn.toggle("knights2")
    assert drawn.puzzle == Board(grid, frozenset(grid.squares("a2 e4 c3")), knights=2)
    drawn.toggle("knights4")
    assert (drawn.is_on("knights2"), drawn.is_on("knights4")) == (False, True)
    drawn.apply("start", grid.square("b5"))
    drawn.apply("hole", grid.square("a1"))
    assert drawn.puzzle.holes == set(grid.squares("a1 a5 e1 e5 c3"))
    for square, why in ("c3", "centre stays a hole"), ("e4", "The start is on"):
        with pytest.raises(KnightmazeError, match=why):
            drawn.apply("hole", grid.square(square))
    drawn.resize(Grid(6, 6))
    assert drawn.grid == Grid(7, 7)
    drawn.toggle("knights4")
    assert drawn.puzzle.knights == 1 and 24 not in drawn.puzzle.holes


def test_a_board_that_does_not_suit_the_knights_is_refused_and_kept():
    drawn = blank("tour", GRID)
    with pytest.raises(KnightmazeError, match="both even or both odd"):
        drawn.toggle("knights2")
    assert drawn.puzzle == Board(GRID)
