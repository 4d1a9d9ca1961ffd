from dataclasses import replace

import pytest

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import unwatched
from knightmaze.kinds.clue_tour.model.ideas import IDEAS as CLUE_IDEAS
from knightmaze.kinds.tour.model.ideas import IDEAS
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play import codes, misses
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import solve
from knightmaze.play.store import Store
from knightmaze.terminal.typed import prompt
from tests.cli.running import run

LESSON = IDEAS["stranded-square"].lesson()
LOST = LESSON.puzzle.read_moves("d1 c3 b1")


@pytest.fixture
def store():
    store = Store.open()
    yield store
    store.close()


def lose(store, level, log, at=100):
    attempt = Attempt(replace(level, title=""))
    misses.note(store, attempt, at, misses.review(level, log, unwatched))


def listed(store):
    return [(idea.name, times) for idea, times in misses.missed_ideas(store)]


def test_ideas_are_listed_by_the_positions_in_which_they_were_missed(store):
    for seed in "aab":
        level = Level.make(misses.practice(IDEAS["colour"], seed))
        lose(store, level, (*level.puzzle.path, level.puzzle.objections[0].moves[0]))
    lose(store, LESSON, LOST)
    lose(store, LESSON, solve(LESSON.puzzle).path)
    assert listed(store) == [("colour", 2), ("stranded-square", 1)]


def test_a_lost_tour_waits_until_it_is_answered(store):
    lose(store, LESSON, LOST)
    (code,) = store.training.mistakes()
    assert codes.decode(code).puzzle == LESSON.puzzle
    store.training.answer_mistake(code)
    lose(store, LESSON, LOST)
    assert store.training.mistakes() == []
    lose(store, LESSON, LOST, at=101.5)
    assert store.training.mistakes() == [code]


@pytest.mark.parametrize("key", ["V", "K"])
def test_a_loss_that_review_or_a_count_reports_is_kept(player, key):
    player.open(Level(Board(Grid(5, 5), finish=0)))
    player.click_cells(*Grid(5, 5).squares("c1 b3"))
    assert player.app.store.training.mistakes() == []
    player.press(key, "Enter")
    assert len(player.app.store.training.mistakes()) == 1


def test_a_mistake_that_would_give_a_level_away_waits_until_it_is_finished(player):
    player.open(LESSON)
    player.click_cells(*LOST[1:])
    player.press("R")
    player.reload()
    assert player.app.store.training.mistakes() == []
    player.click_cells(*solve(LESSON.puzzle).path[1:])
    assert len(player.app.store.training.mistakes()) == 1


def test_a_loss_that_came_with_the_level_is_not_the_players(store):
    lose(store, replace(LESSON, moves=tuple(LOST[:2])), LOST)
    assert (listed(store), store.training.mistakes()) == ([], [])


def test_a_tour_lost_by_typing_is_kept_too(store, monkeypatch):
    monkeypatch.setattr(prompt, "is_interactive", lambda: True)
    run("play --text", codes.encode(LESSON), input="c3 b1\n")
    assert listed(store) == [("stranded-square", 1)]


def test_a_wrong_number_is_put_down_to_the_idea_that_settles_its_square(store):
    level = Level.make(misses.practice(CLUE_IDEAS["only-square"], "otter"))
    first, second = (word.split("=") for word in level.puzzle.spell(solve(level.puzzle).path[:2]))
    lose(store, level, level.puzzle.read_moves(f"{first[0]}={second[1]}"))
    assert listed(store) == [("only-square", 1)]


def test_a_clue_tours_hint_counts_once_it_names_the_idea(launch):
    player = launch()
    player.open(Level.make(misses.practice(CLUE_IDEAS["only-square"], "otter")))
    player.press("H", "H")
    assert listed(player.app.store) == []
    player.press("H", "H")
    assert listed(player.app.store) == [("only-square", 1)]


@pytest.mark.parametrize("idea", [*IDEAS.values(), *CLUE_IDEAS.values()], ids=lambda i: i.name)
def test_every_idea_can_be_practised(idea):
    assert misses.practice(idea, "otter").build().grid == Grid(6, 6)
