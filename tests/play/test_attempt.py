import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import LEFT, RIGHT, Grid
from knightmaze.core.level import Level, Run
from knightmaze.kinds.knight_maze.model.recipe import KnightMazeRecipe
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Result

SMALL = Grid(4, 3)
TOUR = SMALL.squares("a3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1")
CORRIDOR = Level(Maze(Grid(11, 1), bytes([RIGHT, *[LEFT | RIGHT] * 9, LEFT]), 0, (10,)))
LEVELS = [
    Level(Board(Grid(5, 4))),
    Level(Board(SMALL), moves=tuple(TOUR[:3])),
    Level.make(MazeRecipe(Grid(5, 4), "otter", fog=True, keys=1, targets=1)),
    Level.make(KnightMazeRecipe(Grid(6, 5), "otter")),
]


def tour_after(count):
    attempt = Attempt(Level(Board(SMALL)))
    for cell in TOUR[:count]:
        attempt.play([cell])
    return attempt


def test_one_undo_takes_back_a_whole_turn_and_redo_plays_it_again():
    attempt = Attempt(CORRIDOR)
    attempt.play([1, 2, 3])
    attempt.play([4])
    assert [attempt.undo() for _ in range(3)] == [(4,), (1, 2, 3), ()]
    assert (attempt.position.path, attempt.moves_undone) == ([0], 4)
    assert [attempt.redo() for _ in range(3)] == [(1, 2, 3), (4,), ()]
    assert (attempt.moves, attempt.moves_undone) == (4, 4)


def test_a_new_move_ends_redo_but_an_empty_or_illegal_turn_does_not():
    attempt = Attempt(CORRIDOR)
    attempt.play([1, 2])
    attempt.undo()
    attempt.play([])
    with pytest.raises(IllegalMoveError, match="e1 is not next to c1"):
        attempt.play([1, 2, 4])
    assert (attempt.position.path, attempt.can_redo) == ([0], True)
    attempt.play([1])
    assert not attempt.can_redo


def test_going_back_stops_at_the_length_asked_for():
    attempt = tour_after(7)
    attempt.go_back_to(2)
    assert (attempt.position.path, attempt.moves_undone) == (TOUR[:2], 5)


def test_solve_undo_and_finish_by_hand_is_still_assisted():
    attempt = tour_after(12)
    attempt.help_used.add("solver")
    attempt.go_back_to(0)
    attempt.restart()
    for cell in TOUR:
        attempt.play([cell])
    assert attempt.result(11) == Result(0.0, 11, assisted=True, tidy=True)
    assert attempt.result(11).stars == 1
    assert attempt.run() == Run(tuple(TOUR), 0.0, assisted=True)


def test_restart_gives_a_fresh_clock_and_redo_gives_the_old_one_back():
    attempt = tour_after(4)
    attempt.undo()
    attempt.seconds = 30.0
    attempt.restart()
    assert (attempt.position.path, attempt.seconds, attempt.moves_undone) == ([], 0.0, 0)
    attempt.seconds = 2.0
    attempt.restart()
    attempt.redo()
    attempt.redo()
    assert (attempt.position.path, attempt.seconds, attempt.moves_undone) == (TOUR[:2], 32.0, 1)


def test_restart_returns_to_the_position_that_the_level_gives():
    attempt = Attempt(Level(Board(SMALL), moves=tuple(TOUR[:3])))
    assert attempt.position.path == TOUR[:3]
    attempt.go_back_to(0)
    attempt.play([SMALL.square("d1")])
    attempt.restart()
    assert attempt.position.path == TOUR[:3]


@pytest.mark.parametrize(("detours", "stars"), [(0, 3), (1, 3), (2, 2)])
def test_a_maze_allows_a_fifth_more_steps_for_the_third_star(detours, stars):
    attempt = Attempt(CORRIDOR)
    attempt.play([1, 0] * detours + list(range(1, 11)))
    assert attempt.result(10).stars == stars


def test_undone_moves_count_against_the_third_star_only_in_a_walk():
    tour = tour_after(12)
    assert tour.result(11).stars == 3
    tour.undo()
    tour.redo()
    assert tour.result(11).stars == 3


@given(st.sampled_from(LEVELS), st.lists(st.sampled_from(["undo", "redo", "restart", 0, 1, 2, 3])))
def test_the_position_always_follows_from_the_turns_played(level, actions):
    attempt = Attempt(level)
    for action in actions:
        if isinstance(action, str):
            getattr(attempt, action)()
        elif legal := attempt.position.legal_moves():
            follow = getattr(attempt.position, "follow", lambda move: [move])
            attempt.play(follow(legal[action % len(legal)]))
        fresh = level.puzzle.begin()
        for turn in attempt.turns[: attempt.cursor]:
            for cell in turn:
                fresh.push(cell)
        position = attempt.position
        assert (position.path, position.won) == (fresh.path, fresh.won)
        assert position.legal_moves() == fresh.legal_moves()
