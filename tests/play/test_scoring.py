from dataclasses import replace

import pytest

from knightmaze.campaign import journey
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level, Tip
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import solve
from knightmaze.play.scoring import asked_for
from knightmaze.play.store import Record, Store
from tests.play.store.games import BOARD, TOUR, tour_after


def finish(attempt, by_solver=False):
    for move in TOUR[len(attempt.position.log) :]:
        attempt.play([move], by_solver=by_solver)
    return attempt.result(len(TOUR) - 1)


@pytest.mark.parametrize(
    ("tip", "used", "stars"),
    [
        ("", "", 3),
        ("", "verdict", 2),
        ("", "verdict where idea", 2),
        ("", "verdict move", 1),
        ("", "solver", 1),
        ("Press {hint}.", "verdict", 2),
        ("Press {coach}.", "verdict idea", 3),
        ("Press {nudge}.", "where", 3),
        ("Press {coach}.", "move", 1),
    ],
)
def test_stars_follow_the_highest_rung_and_each_loss_is_said_first(tip, used, stars):
    store, attempt = Store.open(), Attempt(replace(BOARD, tips=(Tip(tip),)))
    for help in used.split():
        before, cost = attempt.assistance.most_stars, attempt.cost_of(help)
        attempt.use(help)
        assert bool(cost) == (attempt.assistance.most_stars < before)
    attempt.play(TOUR[:1])
    attempt.undo()
    attempt.restart()
    store.finish(attempt, result := finish(attempt))
    assert (result.stars, store.results()) == (stars, [(level_key(BOARD), result)])
    store.close()


@pytest.mark.parametrize("old", ["hint", "nudge", "coach"])
def test_help_in_an_old_save_still_leaves_one_star(old):
    attempt = Attempt(BOARD)
    attempt.help_used = {old}
    assert (attempt.cost_of("move"), finish(attempt).stars) == ("", 1)


def test_no_tip_of_the_campaign_asks_for_what_costs_a_star():
    levels = [entry.load() for entry in journey.entries()]
    assert "undo" in asked_for(levels[0])
    assert not [tip for level in levels for tip in level.tips if "solve" in tip.commands]


def test_a_solvers_finish_is_only_seen_even_after_undo_and_redo():
    store, attempt = Store.open(), tour_after(3)
    attempt.use("solver")
    finish(attempt, by_solver=True)
    attempt.undo()
    store.save(attempt)
    attempt = store.resume(BOARD)
    attempt.redo()
    store.finish(attempt, attempt.result(11))
    assert store.record(BOARD) == Record()
    assert (store.stars(), store.seen(), store.latest()) == ({}, {level_key(BOARD)}, None)
    attempt.undo()
    store.finish(attempt, finish(attempt))
    store.finish(attempt, replace(attempt.result(11), seen=True))
    assert store.record(BOARD).stars == 1
    store.close()


def test_given_moves_stay_through_restart_and_resume():
    store, attempt = Store.open(), Attempt(replace(BOARD, moves=tuple(TOUR[:4])))
    attempt.play(TOUR[4:5])
    store.save(attempt)
    attempt = store.resume(attempt.level)
    assert (attempt.undo(), attempt.undo(), attempt.is_held) == ((TOUR[4],), (), True)
    attempt.restart()
    assert not attempt.can_undo
    store.close()


def test_undo_keeps_what_the_fog_has_shown():
    attempt = Attempt(Level.make(MazeRecipe(Grid(9, 9), "otter", fog=True)))
    unseen_at_first = attempt.position.light.count(0)
    attempt.play(solve(attempt.level.puzzle).path[1:-1])
    unseen = attempt.position.light.count(0)
    attempt.undo()
    assert attempt.position.light.count(0) == unseen < unseen_at_first
    attempt.play(attempt.position.legal_moves()[:1])
    store = Store.open()
    store.save(attempt)
    assert store.resume(attempt.level).position.light == attempt.position.light
    store.close()
