"""Two tabs and the pieces between them."""

import sqlite3
from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from knightmaze.browser import keeping
from knightmaze.browser.keeping import Keeper
from knightmaze.campaign import export
from knightmaze.campaign.mine import level_files, save_my_level, version_of
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.store import Store, schema
from tests.play.store.games import BOARD, RESULT, tour_after
from tests.play.store.test_schema import FIXTURES


class Tab:
    """It deals with a list of pieces as site/src/storage.js does with IndexedDB."""

    def __init__(self, home, pieces):
        self.home, self.keeper, self.pieces, self._known = home, Keeper(home), pieces, []
        self.store = Store(self.keeper.database)

    def exchange(self, meanwhile=lambda: None):
        keeper, pieces, known = self.keeper, self.pieces, self._known
        if not pieces:
            keeper.begin_afresh()
        elif known and known[0] is pieces[0]:
            assert keeper.follow(pieces[len(known) :])
        else:
            assert keeper.adopt(pieces, len(pieces))
        if keeper.has_news:
            pieces[:] = [*([] if keeper.is_whole_due else pieces), keeper.offer()]
            meanwhile()
            keeper.stored()
        self._known = [*pieces]

    @property
    def rows(self):
        def read(tables):
            return {n: {*tables.execute(f"SELECT * FROM {n}")} for n in schema.columns(tables)}

        return self.keeper.database.read(read)


def exchange(*tabs):
    for tab in tabs:
        tab.exchange()


@pytest.fixture
def tabs(tmp_path):
    pieces = []
    return Tab(tmp_path / "one", pieces), Tab(tmp_path / "two", pieces)


def maze(seed):
    return Level.make(MazeRecipe(Grid(5, 5), seed))


def test_each_tab_adds_to_what_the_other_stored(tabs):
    levels = [maze(seed) for seed in "ab"]
    for tab, level in zip(tabs, levels, strict=True):
        attempt = Attempt(level)
        attempt.play(attempt.position.legal_moves()[:1])
        tab.store.save(attempt)
        save_my_level(tab.home, level)
    one, two = tabs
    exchange(one, two, one)
    assert [one.store.resume(level).moves for level in levels] == [1, 1]
    assert len(set(level_files(one.home).values())) == 2
    assert not one.keeper.has_news


DEEDS = ["move", "move", "move", "undo", "finish", "set", "exchange", "exchange", "busy", "fold"]


@given(deeds=st.lists(st.tuples(st.booleans(), st.sampled_from(DEEDS), st.integers(0, 7))))
def test_whatever_two_tabs_do_on_one_level_all_come_to_hold_the_same(tmp_path_factory, deeds):
    home, pieces, finishes = tmp_path_factory.mktemp("tabs"), [], 0
    one, two, later = (Tab(home / name, pieces) for name in "abc")
    attempts = {one: tour_after(1), two: tour_after(1)}
    for is_first, deed, number in deeds:
        attempt = attempts[tab := one if is_first else two]
        if deed == "move" and (moves := attempt.position.legal_moves()):
            attempt.play([moves[number % len(moves)]])
            tab.store.save(attempt)
        elif deed == "undo" and attempt.undo():
            tab.store.save(attempt)
        elif deed == "finish":
            tab.store.finish(tour_after(12), RESULT)
            finishes += 1
        elif deed == "set":
            tab.store.set_setting("volume", number / 7)
        elif deed == "busy":
            tab.exchange(lambda tab=tab, number=number: tab.store.set_setting("late", number))
        elif deed in ("exchange", "fold"):
            tab.keeper.is_whole_due |= deed == "fold"
            tab.exchange()
    exchange(one, two, one, later)
    assert one.rows == two.rows == later.rows
    assert later.store.record(BOARD).finishes == finishes
    later.store.resume(BOARD)
    assert later.store.take_messages() == []


def test_a_move_costs_a_small_piece_however_much_is_stored_and_a_rest_tidies_up(tabs, monkeypatch):
    one, two = tabs
    one.exchange()
    for days in range(700):
        one.store.finish_daily(date(2027, 1, 1) - timedelta(days), "maze", RESULT)
    save_my_level(one.home, maze("a"))
    one.store.save(attempt := tour_after(2))
    one.exchange()
    attempt.play(attempt.position.legal_moves()[:1])
    one.store.save(attempt)
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "level_files", pytest.fail)
        one.exchange()
    assert len(one.pieces[-1]) < 500
    one.keeper.rest()
    exchange(one, two)
    assert (len(one.pieces), len(two.store.dailies()), two.store.latest().moves) == (1, 700, 2)
    one.keeper.rest()
    assert not one.keeper.has_news


def test_a_change_made_while_a_piece_is_being_stored_is_stored_next(tabs):
    one, two = tabs
    one.store.set_setting("theme", "light")
    one.exchange(lambda: one.store.set_setting("volume", 10))
    assert one.keeper.has_news
    exchange(one, two)
    assert two.store.settings() == {"theme": "light", "volume": 10}


def test_a_change_that_fails_takes_no_other_with_it(tabs):
    one, two = tabs
    one.store.set_setting("theme", "light")
    with pytest.raises(sqlite3.Error):
        one.keeper.database.write_together(
            {1: lambda it: it.execute("DELETE FROM settings"), 2: lambda it: it.execute("OOPS")}
        )
    exchange(one, two)
    assert two.store.settings() == {"theme": "light"}


def test_an_edited_level_is_replaced_in_the_other_tab(tabs):
    one, two = tabs
    path = save_my_level(one.home, maze("a"))
    exchange(one, two)
    save_my_level(one.home, maze("b"), path.name, version_of(path))
    exchange(one, two)
    assert level_files(two.home) == level_files(one.home) == {path.name: path.read_bytes()}
    assert not two.keeper.has_news


@pytest.mark.parametrize("deed", ["save", "delete"])
def test_an_edit_survives_whatever_the_other_tab_did_to_that_level(tabs, deed):
    one, two = tabs
    path = save_my_level(one.home, maze("a"))
    exchange(one, two)
    version = version_of(path)
    save_my_level(one.home, maze("b"), path.name, version)
    if deed == "save":
        save_my_level(two.home, maze("c"), path.name, version)
    else:
        (two.home / "levels" / path.name).unlink()
    edits = {*level_files(one.home).values(), *level_files(two.home).values()}
    exchange(one, two, one)
    assert {*level_files(one.home).values()} == {*level_files(two.home).values()} == edits


def test_a_deleted_level_goes_from_the_other_tab_too(tabs):
    one, two = tabs
    path = save_my_level(one.home, maze("a"))
    exchange(one, two)
    path.unlink()
    exchange(one, two)
    assert level_files(one.home) == level_files(two.home) == {}


def cut(number):
    return lambda pieces: [piece[: -40 * (at == number) or None] for at, piece in enumerate(pieces)]


@pytest.mark.parametrize(
    ("spoil", "spoil_backup", "finishes", "said"),
    [
        (cut(0), list, 3, "backup is restored"),
        (cut(1), list, 3, "backup is restored"),
        (cut(1), cut(2), 3, "backup is restored"),
        (cut(1), cut(1), 2, "backup is restored"),
        (lambda pieces: pieces[:-1], list, 3, "backup is restored"),
        (lambda pieces: pieces[1:], list, 3, "backup is restored"),
        (lambda pieces: [], list, 3, "backup is restored"),
        (cut(0), cut(0), 3, "could be read"),
        (cut(0), lambda pieces: [], 3, "could be read"),
        (lambda pieces: [b"junk"], lambda pieces: [], 0, "starts afresh"),
    ],
)
def test_damaged_pieces_are_put_together_again(tabs, tmp_path, spoil, spoil_backup, finishes, said):
    one, two = tabs
    save_my_level(one.home, maze("a"))
    for _ in range(3):
        one.store.finish(tour_after(12), RESULT)
        one.exchange()
    assert not two.keeper.adopt(spoil(one.pieces), 3)
    two.keeper.rescue(spoil(one.pieces), spoil_backup(one.pieces))
    assert said in two.store.take_messages()[0]
    (later := Tab(tmp_path / "later", [two.keeper.offer()])).exchange()
    assert len(later.store.results()) == finishes
    assert len(level_files(later.home)) == min(finishes, 1)


def test_pieces_of_an_older_version_are_replayed_and_then_brought_up_to_date(tabs, monkeypatch):
    one, two = tabs
    for _ in range(2):
        one.store.finish(tour_after(12), RESULT)
        one.exchange()
    later = ("ALTER TABLE results ADD COLUMN note TEXT",)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, later])
    two.exchange()
    assert (len(two.store.results()), len(two.pieces)) == (2, 1)


def test_the_pieces_that_release_3_stores_open_whole(tmp_path):
    pieces = [each.read_bytes() for each in sorted((FIXTURES / "release-3-pieces").iterdir())]
    (tab := Tab(tmp_path, pieces)).exchange()
    assert (tab.store.record(BOARD).best, tab.store.settings()) == (RESULT, {"theme": "light"})
    assert tab.store.latest().load().position.log == tour_after(4).position.log
    assert len(level_files(tmp_path)) == 1


def test_a_refusal_is_told_once(tabs):
    for _ in range(3):
        tabs[0].keeper.refused()
    assert len(tabs[0].store.take_messages()) == 1


def test_a_newer_record_is_left_alone_and_not_exported_in_part(tabs, monkeypatch):
    one, two = tabs
    one.exchange()
    monkeypatch.setattr(export, "VERSION", b"0")
    assert two.keeper.adopt(one.pieces, 1)
    assert (two.keeper.database.is_newer, two.store.to_bytes()) == (True, None)
    assert "newer" in two.store.take_messages()[0]


def test_a_reader_of_release_2s_record_takes_what_is_left_there_for_a_newer_one(tabs):
    keeper = tabs[0].keeper
    keeper.adopt([keeper.for_release_2()], 0)
    assert keeper.database.is_newer
