"""What release 2 itself wrote: an export from its window, and its record in a browser."""

import io
import zipfile
from contextlib import closing
from datetime import date

import pytest

from knightmaze.browser.keeping import Keeper
from knightmaze.campaign import export, journey
from knightmaze.campaign.mine import my_levels
from knightmaze.formats import level_file
from knightmaze.play.store import Store
from tests.play.store.test_schema import FIXTURES

EXPORT, RECORD = FIXTURES / "release-2.knightmaze", FIXTURES / "release-2-record.zip"


def as_a_save(home):
    zipfile.ZipFile(EXPORT).extractall(home)
    return Store.open()


def as_a_backup(home):
    zipfile.ZipFile(EXPORT).extractall(home)
    (home / "progress.sqlite3").rename(home / "progress-backup.sqlite3")
    return Store.open()


def imported_twice(home):
    store = Store.open()
    for _ in range(2):
        export.import_progress(store, home, EXPORT)
    return store


def in_a_browser(home):
    keeper = Keeper(home)
    assert keeper.adopt([RECORD.read_bytes()], 0)
    return Store(keeper.database)


@pytest.mark.parametrize("opened", [as_a_save, as_a_backup, imported_twice, in_a_browser])
def test_it_opens_whole(home, opened):
    with closing(opened(home)) as store:
        assert store.stars()[journey.main_path()[0].key] == 3
        assert store.dailies()[date(2026, 12, 31), "knight-maze"].stars == 1
        (game,) = [each.load() for each in store.unfinished() if each.kind == "maze"]
        assert (game.moves, game.help_used, game.can_redo) == (2, {"hint"}, True)
        assert [level_file.loads(each.text).puzzle.holes for each in store.drafts.all()] == [{1}]
        assert [each.level.puzzle.holes for each in my_levels(home)] == [{0}]
        assert store.training.scores("climb") == {"otter": 2}
        assert (len(store.training.mistakes()), len(store.history.exhibits())) == (1, 1)


def test_its_one_draft_does_not_meet_another_devices_under_the_same_name(home, tmp_path):
    with export.unpacked(io.BytesIO(EXPORT.read_bytes())) as bundle:
        other = bundle._replace(database=bundle.database.replace(b"8 | . # .", b"8 | . # #"))
    (tmp_path / "other").write_bytes(export.packed(other))
    with closing(as_a_save(home)) as store:
        export.import_progress(store, home, tmp_path / "other")
        assert len({each.text for each in store.drafts.all()}) == 2
