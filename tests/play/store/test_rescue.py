"""Neither a second copy of the game nor a damaged file loses what was played."""

import sqlite3
import threading
from contextlib import closing

import pytest

from knightmaze.play.attempt import Attempt
from knightmaze.play.store import file, on_disk, rescue
from tests.play.store.games import BOARD, RESULT, TOUR, state, tour_after
from tests.play.store.test_database import assert_has_progress, with_progress


@pytest.mark.parametrize("saved_before", [0, 3])
def test_an_untouched_copy_overwrites_no_moves(launch, saved_before):
    first, second = launch(), launch()
    if saved_before:
        first.save(tour_after(saved_before))
    idle = second.resume(BOARD) or Attempt(BOARD)
    first.save(played := tour_after(6))
    for _ in range(2):
        idle.seconds += 500
        second.save(idle)
    assert state(launch().resume(BOARD)) == state(played)


def test_help_in_an_untouched_copy_is_added_to_the_newer_game(launch):
    first, second = launch(), launch()
    first.save(tour_after(3))
    idle = second.resume(BOARD)
    first.save(tour_after(6))
    idle.help_used.add("hint")
    second.save(idle)
    resumed = launch().resume(BOARD)
    assert (resumed.position.path, resumed.help_used) == (TOUR[:6], {"hint"})


def test_an_untouched_copy_does_not_bring_back_a_finished_game(launch):
    first, second = launch(), launch()
    first.save(tour_after(3))
    idle = second.resume(BOARD)
    first.finish(tour_after(12), RESULT)
    idle.seconds += 5
    second.save(idle)
    assert launch().latest() is None


def test_time_spent_thinking_is_saved(launch):
    store = launch()
    store.save(tour_after(3))
    attempt = store.resume(BOARD)
    attempt.seconds = 90.0
    store.save(attempt)
    assert launch().resume(BOARD).seconds == 90


def test_two_copies_that_draw_on_one_draft_keep_a_version_each(launch):
    first, second = launch(), launch()
    start = first.drafts.keep("start")
    mine = first.drafts.keep("mine, later", first.drafts.keep("mine", start))
    theirs = second.drafts.keep("theirs", start)
    assert {each.text for each in launch().drafts.all()} == {"mine, later", "theirs"}
    assert (second.drafts.find(mine.name), first.drafts.find(theirs.name)) == (mine, theirs)
    second.drafts.forget(theirs)
    assert launch().drafts.find(start.name) == mine


@pytest.mark.parametrize("share_left", [0, 1e-9, 0.1, 0.5, 0.9, 0.9999])
def test_a_file_that_was_cut_is_restored(launch, home, share_left):
    with_progress(launch()).close()
    data = (home / file.NAME).read_bytes()
    (home / file.NAME).write_bytes(data[: -int(-len(data) * share_left // 1)])
    with closing(launch()) as store:
        (message,) = store.take_messages()
        assert "was damaged" in message
        assert "backup is restored" in message
    store = launch()
    assert_has_progress(store)
    assert store.take_messages() == []


def test_a_missing_file_is_restored(launch, home):
    with_progress(launch()).close()
    (home / file.NAME).unlink()
    store = launch()
    assert "was missing" in store.take_messages()[0]
    assert_has_progress(store)


def test_a_restoring_that_never_reached_the_disk_is_done_again(launch, home):
    with_progress(launch()).close()
    (home / file.NAME).unlink()
    file.connect(home / file.NAME, check=True).close()
    assert_has_progress(launch())


def test_an_empty_file_with_no_backup_is_reported(launch, home):
    home.mkdir(parents=True, exist_ok=True)
    (home / file.NAME).touch()
    assert "no backup" in launch().take_messages()[0]


@pytest.mark.parametrize("finishes", [False, True])
def test_what_is_newer_than_the_backup_is_kept_too(launch, home, finishes):
    with_progress(launch()).close()
    path = home / file.NAME
    older = rescue.backup_of(path).read_bytes()
    with closing(launch()) as store:
        store.set_setting("theme", "dark")
        store.finish(tour_after(12), RESULT) if finishes else store.save(tour_after(2))
    rescue.backup_of(path).write_bytes(older)
    path.write_bytes(path.read_bytes()[:-4096])
    store = launch()
    resumed = store.resume(BOARD)
    assert (resumed and resumed.position.path) == (None if finishes else TOUR[:2])
    assert (store.record(BOARD).finishes, store.settings()) == (1 + finishes, {"theme": "dark"})


def test_the_backup_keeps_up_with_play_and_starts_no_thread(launch, home, monkeypatch):
    monkeypatch.setattr(on_disk, "BACKUP_SECONDS", 0)
    monkeypatch.delattr(threading.Thread, "start")
    launch().save(tour_after(5))
    with closing(sqlite3.connect(rescue.backup_of(home / file.NAME))) as backup:
        assert backup.execute("SELECT count(*) FROM attempts").fetchone() == (1,)


def test_a_file_emptied_during_play_does_not_spoil_the_backup(launch, home):
    with_progress(launch()).close()
    with closing(launch()) as store:
        (home / file.NAME).write_bytes(b"")
        store.set_setting("theme", "light")
    assert_has_progress(launch())


def test_the_store_says_whether_anything_is_unsaved(launch, home):
    store = launch()
    with closing(sqlite3.connect(home / file.NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert not store.has_unsaved()
        store.save(tour_after(3))
        assert store.has_unsaved()
    assert not store.has_unsaved()
