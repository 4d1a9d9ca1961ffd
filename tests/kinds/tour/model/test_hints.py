"""Every stage of a hint is checked against the position by code that shares nothing with it."""

import re
from collections import Counter
from random import Random

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.write.report import describe
from knightmaze.kinds.tactic.model.recipe import TacticRecipe
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.hints import hint
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.rules import Board
from tests.kinds.tactic.checks import SQUARE, Position, check_objection, is_jump


def position(board, path):
    return Position.of(describe(Level(board, moves=tuple(path))))


def check(board, path):
    """Returns whether the game is lost, and the name of the hint's idea."""
    at, staged, names = position(board, path), hint(board, path), board.grid.names
    stages = {stage.name: stage for stage in staged.stages}
    assert list(stages) == [n for n in ("verdict", "where", "idea", "move") if n in stages]
    assert staged.is_lost != at.is_alive
    assert not re.findall(SQUARE, stages["verdict"].text)
    assert not any(
        stage.wrong or stage.way or "After" in stage.text for stage in staged.stages[:-1]
    )
    last = stages["move"]
    if staged.is_lost:
        until = staged.back_to
        first, end = map(int, re.findall(r"\d+", stages["where"].text))
        assert first <= until + 1 <= end and end - first >= 2
        assert f"move {until + 1}, {names(path)[until]}" in last.text
        assert not position(board, path[: until + 1]).is_alive
        at = position(board, last.log)
        assert at.is_alive and len(last.log) == until
    else:
        (move,) = names(staged.moves)
        assert move in at.safe
        assert last.text.startswith(f"Play {move}.")
        assert ("No other move" in last.text) == (len(at.safe) == 1)
        assert len(at.around(move)) == min(len(at.around(each)) for each in at.safe)
        assert ("idea" in stages) == (at.safe != at.moves)
    if staged.idea:
        moves, sort = check_objection(at, last.text)
        assert (sort, sorted(moves)) == (staged.idea.name, sorted(names(last.wrong)))
        idea = stages["idea"]
        assert idea.text.startswith(staged.idea.label)
        assert last.text.endswith(idea.text.partition("this: ")[2])
        assert {*names(idea.squares + idea.evidence)} <= {*re.findall(SQUARE, idea.text)}
        assert all(is_jump(*names(jump)) for jump in last.jumps + last.wrong_jumps)
    return staged.is_lost, staged.idea and staged.idea.name


def test_every_stage_is_true_of_the_players_own_position():
    random, met = Random(7), Counter()
    for seed in range(30):
        tactic = TacticRecipe(Grid(6, 6), str(seed), grade="medium").build()
        tour = tactic.board.replay(tactic.path)
        while moves := tour.legal_moves():
            met[check(tactic.board, tour.path)] += 1
            tour.push(random.choice(moves))
    assert set(met) >= {(first, idea) for first in (True, False) for idea in IDEAS}


def test_a_hint_chooses_a_start_and_takes_back_a_bad_one():
    board = Board(Grid(5, 5))
    assert position(board, hint(board).moves).is_alive
    assert hint(board, board.grid.squares("b1")).back_to == 0
    hopeless = hint(Board(Grid(4, 4)))
    assert not hopeless.can_be_done
    assert "no tour" in hopeless.stages[0].text


@pytest.mark.parametrize("name", IDEAS)
def test_a_lesson_turns_on_its_idea_at_the_first_move(name):
    board = IDEAS[name].lesson().puzzle
    assert check(board, board.opening) == (False, name)
    assert board.square_count <= 9


@pytest.mark.parametrize(("size", "moves"), [("5x6", "b2 a4 c5"), ("6x5", "b5 c3 a2")])
def test_only_the_last_rung_plays_out_the_losing_move(size, moves):
    board = Board(Grid.parse(size))
    path = board.grid.squares(moves)
    *lower, last = hint(board, path).stages
    assert not any(stage.jumps or board.grid.name(path[-1]) in stage.text for stage in lower)
    assert last.jumps == solve(board, path).reason.jumps != ()
