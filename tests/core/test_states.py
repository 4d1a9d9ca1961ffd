"""The general search and coach, against trying every game of a puzzle whose moves can lose."""

from itertools import permutations

import pytest

from knightmaze.core import states
from knightmaze.core.advice import advise
from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import Grid
from knightmaze.core.work import unwatched, within
from tests.kinds.lamps.model.recipe import LampsRecipe
from tests.kinds.lamps.model.rules import Lamps

PANEL = LampsRecipe(Grid(3, 2), "otter").build()
GAMES = [
    game
    for length in range(6)
    for game in permutations(range(5), length)
    if all(PANEL.shining(game[:made]) for made in range(length))
]
WINS = [game for game in GAMES if not PANEL.shining(game)]


def wins_after(game):
    return [win for win in WINS if win[: len(game)] == game]


def test_the_way_found_is_a_shortest_one():
    for game in GAMES:
        answer, wins = states.solve(PANEL, game), wins_after(game)
        assert answer.verdict == ("winnable" if wins else "lost")
        assert not wins or (answer.path in wins and len(answer.path) == min(map(len, wins)))


def test_safe_moves_and_the_move_that_lost_are_exact():
    assert 0 < sum(not wins_after(game) for game in GAMES) < len(GAMES)
    for game in GAMES:
        advice = advise(states.solve, PANEL, game, unwatched)
        until = max(made for made in range(len(game) + 1) if wins_after(game[:made]))
        onward = {win[until] for win in wins_after(game[:until]) if win[until:]}
        assert advice.winnable_until == until
        assert set(advice.safe if until == len(game) else advice.safe_instead) == onward


def test_a_puzzle_with_no_solution_was_never_winnable():
    advice = advise(states.solve, Lamps(Grid(2, 2), frozenset({0})), (1,), unwatched)
    assert (advice.answer.verdict, advice.winnable_until, advice.safe_instead) == ("lost", 0, ())


def test_out_of_time_is_never_lost():
    advice = advise(states.solve, PANEL, (), within(0))
    assert (advice.answer.verdict, advice.winnable_until, advice.losing) == ("unknown", None, ())


def test_an_illegal_move_is_named():
    with pytest.raises(IllegalMoveError, match="Move 2 is illegal"):
        states.solve(PANEL, (1, 1))
