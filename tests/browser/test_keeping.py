"""Two tabs and the one record between them."""

import pytest

from knightmaze.browser.keeping import Keeper
from knightmaze.campaign import carrying
from knightmaze.campaign.mine import level_files, save_my_level
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Store


class Tab:
    def __init__(self, home):
        self.home, self.keeper = home, Keeper(home)
        self.store = Store(self.keeper.database)

    def put(self, record=None):
        assert record is None or self.keeper.adopt(record)
        record = self.keeper.offer()
        self.keeper.stored()
        return record


@pytest.fixture
def tabs(tmp_path):
    return Tab(tmp_path / "one"), Tab(tmp_path / "two")


def test_each_tab_adds_to_what_the_other_stored(tabs):
    levels = [Level.make(MazeRecipe(Grid(5, 5), seed)) for seed in "ab"]
    for tab, level in zip(tabs, levels, strict=True):
        attempt = Attempt(level)
        attempt.play(attempt.position.legal_moves()[:1])
        tab.store.save(attempt)
        save_my_level(tab.home, level)
    one, two = tabs
    one.put(two.put(one.put()))
    assert [one.store.resume(level).moves for level in levels] == [1, 1]
    assert len(set(level_files(one.home).values())) == 2
    assert not one.keeper.has_news


def test_a_change_made_while_the_record_is_being_stored_is_stored_next(tabs):
    one, two = tabs
    one.store.set_setting("theme", "light")
    one.keeper.offer()
    one.store.set_setting("volume", 10)
    one.keeper.stored()
    assert one.keeper.has_news
    two.put(one.put())
    assert two.store.settings() == {"theme": "light", "volume": 10}


def test_an_edited_level_is_replaced_in_the_other_tab(tabs):
    one, two = tabs
    path = save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "a")))
    two.put(one.put())
    save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "b")), path)
    two.put(one.put())
    assert level_files(two.home) == level_files(one.home) == {path.name: path.read_bytes()}


def test_a_refusal_is_told_once(tabs):
    for _ in range(3):
        tabs[0].keeper.refused()
    assert len(tabs[0].store.take_messages()) == 1


def test_a_newer_record_is_left_alone_and_a_damaged_one_is_not(tabs, monkeypatch):
    one, two = tabs
    record = one.put()
    assert two.keeper.adopt(record[:-40])
    monkeypatch.setattr(carrying, "_VERSION", b"0")
    assert not two.keeper.adopt(record)
    damaged, newer = two.store.take_messages()
    assert ("damaged" in damaged, "newer" in newer) == (True, True)
