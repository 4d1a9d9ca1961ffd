from dataclasses import replace

import pytest

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.states import solve
from knightmaze.core.work import within
from knightmaze.kinds.knight_maze.model.paint import paint
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.picture.palette import Ink

GRID = Grid(5, 5)
squares = GRID.squares
BROOK = Stones(GRID, frozenset(squares("a1 b3 c2 c5 e4 e5")), *squares("a1 e4"))


def test_a_stone_may_be_stood_on_twice():
    crossing = BROOK.replay(squares("a1 c2 a1"))
    assert set(crossing.legal_moves()) == set(squares("b3 c2"))
    assert [line.ink for line in paint(crossing).lines if len(line.origins)] == [Ink.FADED]
    crossing.pop()
    assert [line.ink for line in paint(crossing).lines if len(line.origins)] == [Ink.PATH]


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("a1 c2 d4", "There is no stone on d4."),
        ("a1 c5", "c5 is not a knight's move from a1."),
        ("a1 b3 c5 e4 c5", "c5 comes after the finish."),
    ],
)
def test_an_illegal_jump_says_why(moves, cause):
    with pytest.raises(IllegalMoveError, match=cause):
        BROOK.replay(squares(moves))


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"start": 0}, "The start, a5, is not on a stone."),
        ({"exit": 0}, "The exit, a5, is not on a stone."),
        ({"exit": BROOK.start}, "are both a1."),
        ({"stones": BROOK.stones | {25}}, "off the 5x5 board."),
    ],
)
def test_broken_stones_are_refused(change, cause):
    with pytest.raises(KnightmazeError, match=cause):
        replace(BROOK, **change)


def test_the_solver_backs_out_of_a_dead_end():
    assert list(solve(BROOK, squares("a1 c2")).path) == squares("a1 c2 a1 b3 c5 e4")


def test_the_solver_takes_the_shorter_of_two_ways():
    looped = replace(BROOK, stones=BROOK.stones | set(squares("e3 c4 d2")))
    assert list(solve(looped, squares("a1 c2 e3")).path) == squares("a1 c2 e3 c4 d2 e4")
    assert len(solve(looped).path) == 4


def test_an_exit_out_of_reach_is_named():
    answer = solve(replace(BROOK, exit=GRID.square("e5")))
    assert answer.verdict == "lost"
    assert "from a1 to the exit, e5" in answer.reason.sentence


def test_running_out_of_time_is_not_a_no():
    assert solve(BROOK, (), within(0)).verdict == "unknown"
