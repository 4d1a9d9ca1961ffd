"""Two tabs and the one record between them."""

import pytest

from knightmaze.browser.keeping import Keeper
from knightmaze.campaign import export
from knightmaze.campaign.mine import level_files, save_my_level, version_of
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Store
from tests.play.store.games import RESULT, tour_after


class Tab:
    def __init__(self, home):
        self.home, self.keeper = home, Keeper(home)
        self.store = Store(self.keeper.database)

    def put(self, record=None):
        assert record is None or self.keeper.adopt(record) == "adopted"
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
    save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "b")), path.name, version_of(path))
    two.put(one.put())
    assert level_files(two.home) == level_files(one.home) == {path.name: path.read_bytes()}


@pytest.mark.parametrize("deed", ["save", "delete"])
def test_an_edit_survives_whatever_the_other_tab_did_to_that_level(tabs, deed):
    one, two = tabs
    path = save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "a")))
    record, version = two.put(one.put()), version_of(path)
    save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "b")), path.name, version)
    if deed == "save":
        save_my_level(two.home, Level.make(MazeRecipe(Grid(5, 5), "c")), path.name, version)
    else:
        (two.home / "levels" / path.name).unlink()
    edits = {*level_files(one.home).values(), *level_files(two.home).values()}
    one.put(two.put(one.put(record)))
    assert {*level_files(one.home).values()} == {*level_files(two.home).values()} == edits


def test_a_deleted_level_goes_from_the_other_tab_too(tabs):
    one, two = tabs
    path = save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "a")))
    two.put(one.put())
    path.unlink()
    one.put(two.put(one.put()))
    assert level_files(one.home) == level_files(two.home) == {}


@pytest.mark.parametrize(
    ("spoil", "has_backup", "finishes", "said"),
    [
        (lambda record: record[:-40], False, 2, "could be read"),
        (lambda record: record[:-40], True, 2, "backup is restored"),
        (lambda record: b"", True, 1, "backup is restored"),
        (lambda record: b"junk", False, 0, "starts afresh"),
    ],
)
def test_a_damaged_record_is_put_together_again(tabs, spoil, has_backup, finishes, said):
    one, two = tabs
    save_my_level(one.home, Level.make(MazeRecipe(Grid(5, 5), "a")))
    one.store.finish(tour_after(12), RESULT)
    backup = one.put()
    assert (one.keeper.take_backup(), one.keeper.take_backup()) == (True, False)
    one.store.finish(tour_after(12), RESULT)
    damaged = spoil(one.put())
    assert two.keeper.adopt(damaged) == "damaged"
    two.keeper.rescue(damaged, backup * has_backup)
    assert (len(two.store.results()), len(level_files(two.home))) == (finishes, min(finishes, 1))
    assert said in two.store.take_messages()[0]


def test_a_refusal_is_told_once(tabs):
    for _ in range(3):
        tabs[0].keeper.refused()
    assert len(tabs[0].store.take_messages()) == 1


def test_a_newer_record_is_left_alone_and_not_exported_in_part(tabs, monkeypatch):
    one, two = tabs
    record = one.put()
    monkeypatch.setattr(export, "_VERSION", b"0")
    assert (two.keeper.adopt(record), two.store.to_bytes()) == ("newer", None)
    assert "newer" in two.store.take_messages()[0]
