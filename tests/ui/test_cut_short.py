"""A search cut short at any pulse ends with the advice of one that was not, or admits the cut."""

import os
import threading
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from knightmaze.core import work
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.knight_maze.model import solve as knight_maze_solver
from knightmaze.play import codes
from knightmaze.play.kinds import KINDS, family_of, main_kinds, paint, solve
from knightmaze.terminal import meter, sources
from knightmaze.ui.crash import LOG_NAME
from tests.cli.running import run
from tests.ui.player import Player

LEVELS = {
    "maze": ("maze", "6x5", {"keys": 1}),
    "tiled maze": ("maze", "5x5", {"tiling": "hex"}),
    "ice": ("maze", "8x8", {"ice": True, "grade": "medium"}),
    "knight maze": ("knight-maze", "8x8", {}),
    "sinking stones": ("knight-maze", "6x6", {"sinking": True}),
    "guards": ("knight-maze", "6x6", {"guards": 2}),
    "tour": ("tour", "5x5", {}),
    "closed tour": ("tour", "6x6", {"closed": True}),
    "tactic": ("tactic", "6x6", {}),
    "clue tour": ("clue-tour", "5x5", {}),
}
KEYS = "C C", "C C C C", "H H", "H H H", "G G", "G G G G", "V Enter", "V Enter End"
"""The coach, the hint, the nudge and the review. A kind that lacks one ignores its key."""
WORDS = "coach", "hint", "nudge", "back", "solve"
ADMISSIONS = "Not decided", "Time ran out"


class Clock(threading.local):
    """Stands still, but for an hour that passes at one pulse of each search."""

    def __init__(self, cut):
        self.cut, self.pulses, self.now = cut, 0, 0

    def monotonic(self):
        self.now += 3600 * (self.pulses == self.cut)
        self.pulses += 1
        return self.now


@contextmanager
def cut_at(pulse):
    """For a player with nothing saved."""
    with (
        TemporaryDirectory() as home,
        mock.patch.dict(os.environ, KNIGHTMAZE_HOME=home),
        mock.patch.object(work, "time", Clock(pulse)),
    ):
        yield
        assert not Path(home, LOG_NAME).exists()


@cache
def level_of(name):
    kind, size, options = LEVELS[name]
    plain = next(each for each in main_kinds()[kind].recipes if each.code_name)
    grid = Grid.parse(size)
    return Level.make(family_of(plain).recipe(grid, "otter", **options))


@cache
def games(name):
    """Logs of random play: up to two that can be won, and up to three that are lost."""
    puzzle, found = level_of(name).puzzle, {"winnable": {}, "lost": {}}
    for seed in range(20):
        random, position = Random(seed), puzzle.begin()
        for _ in range(random.randrange(12)):
            if moves := position.legal_moves():
                position.push(random.choice(moves))
        if not position.won:
            found[solve(puzzle, position.log).verdict][tuple(position.log)] = None
    return [*found["lost"]][:3] + [*found["winnable"]][:2]


@cache
def in_the_window(name, log, keys, cut=None):
    """What is read and drawn once every search has ended, and what goes on record."""
    with cut_at(cut):
        player = Player((1280, 720))
        player.open(level_of(name))
        game = player.scene.game
        if moves := log[len(game.position.log) :]:
            game.play(moves, "step")
            player.settle()
        player.press(*keys.split())
        player.draw()
        picture = paint(game.position)
        player.app.scenes[1].view.decorate(picture)
        training = player.app.store.training
        seen = player.text, picture.marks, game.attempt.help_used
        stored = training.misses(), training.mistakes()
        player.quit()
    return *seen, *stored


@cache
def in_the_terminal(name, log, word, cut=None):
    code = codes.encode(replace(level_of(name), moves=log))
    with cut_at(cut):
        ran = run("play --text", code, input=word)
    return ran.out.rpartition(f"> {word}\n")[2] + ran.err


def test_every_kind_is_tried():
    assert {level_of(name).puzzle.kind for name in LEVELS} == set(KINDS)


@pytest.mark.parametrize("name", LEVELS)
@settings(max_examples=settings.default.max_examples // 5)
@given(st.data(), st.sampled_from(KEYS), st.integers(1, 12))
def test_the_window_ends_with_the_same_advice(name, data, keys, cut):
    log = data.draw(st.sampled_from(games(name)))
    assert in_the_window(name, log, keys, cut) == in_the_window(name, log, keys)


@pytest.mark.parametrize("name", LEVELS)
@settings(max_examples=settings.default.max_examples // 3)
@given(st.data(), st.sampled_from(WORDS), st.integers(1, 12))
def test_typed_play_gives_the_same_advice_or_says_that_time_ran_out(name, data, word, cut):
    log = data.draw(st.sampled_from(games(name)))
    said = in_the_terminal(name, log, word, cut)
    assert said == in_the_terminal(name, log, word) or any(each in said for each in ADMISSIONS)


@pytest.mark.parametrize("cut", range(1, 13))
def test_the_way_back_is_offered_wherever_the_first_look_ends(cut):
    for log in games("sinking stones")[:3]:
        assert "Go back" in in_the_window("sinking stones", log, "H H", cut)[0]


def test_a_loss_that_is_proved_is_never_shown_as_undecided(monkeypatch):
    monkeypatch.setattr(sources, "making", meter.progress)  # It is the search that is cut short.
    code = codes.encode(replace(level_of("sinking stones"), moves=games("sinking stones")[0]))
    for cut in range(1, 8):
        with cut_at(cut):
            ran = run("show --solve", code)
        assert ("Not decided" in ran.out) == (ran.status == 3)


@pytest.mark.parametrize("key", ["HH", "CC", "P"])
def test_a_solver_that_gives_up_says_so_and_costs_no_star(player, monkeypatch, key):
    player.open(level_of("guards"))
    monkeypatch.setattr(knight_maze_solver, "MOST_STATES", 0)
    player.press(*key)
    assert "Not decided: there are too many ways to try." in player.text
    assert not player.scene.game.attempt.help_used
