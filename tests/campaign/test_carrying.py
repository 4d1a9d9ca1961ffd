import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest

import knightmaze as km
from knightmaze.campaign import carrying
from knightmaze.campaign.carrying import Added, Bundle
from knightmaze.campaign.mine import level_files, save_my_level
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.recipe import MazeRecipe
from knightmaze.kinds.table import solve
from knightmaze.play.attempt import Attempt
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store, file, schema
from tests.cli.running import run

MAZE, OTHER = (Level.make(MazeRecipe(Grid(8, 8), seed)) for seed in "ab")


class Device:
    def __init__(self, home):
        self.home, self.store = home, Store.open(home)

    def play(self, level, moves, seconds, help_used=()):
        attempt = Attempt(level)
        attempt.play(solve(level.puzzle).path[1 : moves + 1])
        attempt.seconds, attempt.help_used = seconds, set(help_used)
        self.store.save(attempt)
        return attempt

    def finish(self, level, seconds):
        self.store.finish(self.play(level, 1, seconds), Result(seconds, 20, False, True))

    def take(self, content):
        (path := self.home / "brought").write_bytes(content)
        return carrying.import_progress(self.store, self.home, path)

    def give(self):
        return carrying.export_progress(self.store, self.home)


@pytest.fixture
def devices(tmp_path):
    both = Device(tmp_path / "desk"), Device(tmp_path / "phone")
    yield both
    for each in both:
        each.store.close()


def test_importing_merges_and_doing_it_again_adds_nothing(devices):
    desk, phone = devices
    desk.finish(MAZE, 30)
    phone.finish(MAZE, 20)
    phone.finish(OTHER, 50)
    phone.store.finish_daily(date(2026, 1, 2), "maze", Result(9, 9, False, True))
    phone.store.set_setting("theme", "light")
    for device, level in zip(devices, (MAZE, OTHER), strict=True):
        save_my_level(device.home, level)
    assert desk.take(phone.give()) == Added(levels=1, dailies=1, own_levels=1)
    assert desk.take(phone.give()) == Added(0, 0, 0)
    record = desk.store.record(MAZE)
    assert (record.best.seconds, record.finishes, len(level_files(desk.home))) == (20, 2, 2)
    assert desk.store.settings() == {}


@pytest.mark.parametrize("way", [1, -1])
def test_of_two_unfinished_games_the_longer_played_stays_with_the_help_of_both(devices, way):
    devices[0].play(MAZE, 2, 5, ["hint"])
    devices[1].play(MAZE, 4, 9)
    here, there = devices[::way]
    here.take(there.give())
    attempt = here.store.resume(MAZE)
    assert (attempt.moves, attempt.seconds, attempt.help_used) == (4, 9, {"hint"})


def test_a_game_that_was_finished_since_does_not_come_back(devices):
    desk, phone = devices
    phone.play(MAZE, 2, 5)
    desk.take(earlier := phone.give())
    assert desk.store.latest().moves == 2
    desk.finish(MAZE, 30)
    desk.take(earlier)
    assert desk.store.latest() is None


def test_every_table_has_a_key_to_be_merged_by():
    with closing(file.blank()) as tables:
        for name in schema.columns(tables):
            keys = tables.execute("SELECT type FROM pragma_table_info(?) WHERE pk", [name])
            assert keys.fetchall() not in ([], [("INTEGER",)]), name


def test_a_file_of_release_1s_tables_is_merged(devices):
    script = Path(__file__).parents[1] / "play" / "store" / "fixtures" / "version-1.sql"
    with closing(sqlite3.connect(":memory:")) as old:
        old.executescript(script.read_text("utf-8"))
        assert devices[0].take(carrying.packed(Bundle(old.serialize(), {}))).levels > 0


def test_a_level_is_written_nowhere_but_among_the_levels(devices, tmp_path):
    desk, phone = devices
    desk.take(carrying.packed(Bundle(phone.store.to_bytes(), {"../../out.toml": b"x"})))
    assert [path.parent for path in tmp_path.rglob("*.toml")] == [desk.home / "levels"]


def test_a_damaged_file_gets_a_sentence_and_changes_nothing(devices):
    desk, phone = devices
    phone.finish(MAZE, 20)
    whole, database = phone.give(), phone.store.to_bytes()
    cut = [whole[:length] for length in range(0, len(whole), 97)]
    inner = [carrying.packed(Bundle(each, {})) for each in (b"", b"junk" * 99, database[:5000])]
    for content in (*cut, *inner):
        with pytest.raises(km.KnightmazeError, match="damaged or is not exported progress"):
            desk.take(content)
    with pytest.raises(km.KnightmazeError, match="newer knightmaze"):
        desk.take(carrying.packed(Bundle(database[:63] + b"\x63" + database[64:], {})))
    assert desk.store.stars() == {}


def test_the_command_and_the_window_carry_it_too(devices, launch, tmp_path):
    desk, phone = devices
    desk.finish(MAZE, 30)
    phone.finish(OTHER, 30)
    (first := tmp_path / "first").write_bytes(desk.give())
    (second := tmp_path / "renamed.zip").write_bytes(phone.give())
    assert "finished: 1." in run("progress", "import", str(first)).out
    player = launch()
    player.drop(second)
    player.settle()
    assert "finished: 1." in player.text
    assert "--force" in run("progress", "export", str(first)).err
    run("progress", "export", str(first), "--force")
    assert phone.take(first.read_bytes()).levels == 1
