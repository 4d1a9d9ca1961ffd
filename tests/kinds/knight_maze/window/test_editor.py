from knightmaze.core.grid import Grid
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.knight_maze.window.editor import StonesDraft


def guarded_exit(start, exit_):
    grid = Grid(6, 5)
    start, exit_ = grid.square(start), grid.square(exit_)
    return StonesDraft(Stones(grid, frozenset((start, exit_)), start, exit_, ((exit_, "k"),)))


def test_a_guard_on_the_exit_stays_when_the_board_is_cropped():
    draft = guarded_exit("a1", "e3")
    draft.resize(Grid(5, 5))
    assert draft.puzzle.things == ((draft.grid.square("e3"), "k"),)


def test_a_start_that_is_cropped_onto_a_guarded_exit_takes_its_place():
    draft = guarded_exit("f3", "e3")
    draft.resize(Grid(5, 5))
    assert (draft.grid.name(draft.puzzle.start), draft.puzzle.things) == ("e3", ())
