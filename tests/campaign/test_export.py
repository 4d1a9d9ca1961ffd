import io
import itertools
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import knightmaze as km
from knightmaze.campaign.export import (
    Added,
    Bundle,
    export_progress,
    import_progress,
    is_progress,
    packed,
    told,
)
from knightmaze.campaign.mine import level_files, save_my_level
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import solve
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store, attempts, file, schema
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

    def draw(self, text):
        self.store.drafts.keep(text, next(iter(self.store.drafts.all()), None))

    def take(self, content):
        (path := self.home / "brought").write_bytes(content)
        return import_progress(self.store, self.home, path)

    def give(self):
        return export_progress(self.store, self.home)


@pytest.fixture(autouse=True, scope="module")
def no_two_deeds_share_a_millisecond():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(attempts, "now", itertools.count(1000, 1000).__next__)
        yield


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
def test_of_two_unfinished_games_the_later_stays_with_the_help_of_both(devices, way):
    devices[0].play(MAZE, 4, 9, ["hint"])
    devices[1].play(MAZE, 2, 5)
    here, there = devices[::way]
    said = " ".join(told(here.take(there.give())))
    attempt = here.store.resume(MAZE)
    assert (attempt.moves, attempt.seconds, attempt.help_used) == (2, 5, {"hint"})
    assert ("replaced the one here: Maze 8x8" if way == 1 else "stays: Maze 8x8") in said
    assert here.take(here.give()) == Added(0, 0, 0)


def test_an_old_export_leaves_a_game_begun_since_as_it_is(devices):
    desk, _ = devices
    desk.play(MAZE, 9, 500, ["hint"])
    old = desk.give()
    desk.finish(MAZE, 600)
    desk.play(MAZE, 3, 5)
    desk.take(old)
    assert (desk.store.resume(MAZE).moves, desk.store.resume(MAZE).help_used) == (3, set())


DEEDS = st.tuples(
    st.integers(0, 1),
    st.sampled_from(["play", "play", "finish", "draw", "save", "send"]),
    st.sampled_from([MAZE, OTHER]),
    st.integers(1, 9),
)


def holdings(device):
    results = {(key, result.seconds) for key, result in device.store.results()}
    drafts = {each.text for each in device.store.drafts.all()}
    return results | drafts | {*level_files(device.home).values()}


def games(device):
    found = (device.store.resume(level) for level in (MAZE, OTHER))
    return [each and (each.moves, each.seconds) for each in found]


@given(st.lists(DEEDS, max_size=10))
def test_any_two_histories_merge_either_way_round_and_twice(deeds):
    with tempfile.TemporaryDirectory() as folder:
        both, latest = [Device(Path(folder, name)) for name in "ab"], {}
        for number, (which, deed, level, moves) in enumerate(deeds):
            device, seconds = both[which], 100 - number  # The later game has the shorter clock.
            if deed == "play":
                device.play(level, moves, seconds)
                latest[level is OTHER] = moves, seconds
            elif deed == "finish":
                device.finish(level, seconds)
                latest.pop(level is OTHER, None)
            elif deed == "draw":
                device.draw(f"drawing {number}")
            elif deed == "save":
                save_my_level(device.home, replace(level, title=f"Mine{'!' * number}"))
            else:
                both[1 - which].take(device.give())
        everything, exports = holdings(both[0]) | holdings(both[1]), [each.give() for each in both]
        for device, export in zip(both, exports[::-1], strict=True):
            device.take(export)
            once = games(device)
            assert device.take(export)[:4] == (0, 0, 0, ())
            assert (holdings(device), games(device)) == (everything, once)
            assert {index: once[index] for index in latest} == latest
            device.store.close()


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
        assert devices[0].take(packed(Bundle(old.serialize(), {}))).levels > 0


def test_a_level_is_written_nowhere_but_among_the_levels(devices, tmp_path):
    desk, phone = devices
    desk.take(packed(Bundle(phone.store.to_bytes(), {"../../out.toml": b"x"})))
    assert [path.parent for path in tmp_path.rglob("*.toml")] == [desk.home / "levels"]


def test_a_damaged_file_gets_a_sentence_and_changes_nothing(devices):
    desk, phone = devices
    phone.finish(MAZE, 20)
    whole, database = phone.give(), phone.store.to_bytes()
    cut = [whole[:length] for length in range(0, len(whole), 97)]
    inner = [packed(Bundle(each, {})) for each in (b"", b"junk" * 99, database[:5000])]
    for content in (*cut, *inner):
        with pytest.raises(km.KnightmazeError, match="damaged or is not exported progress"):
            desk.take(content)
    with pytest.raises(km.KnightmazeError, match="newer knightmaze"):
        desk.take(packed(Bundle(database[:63] + b"\x63" + database[64:], {})))
    assert desk.store.stars() == {}


def rezipped(content, folder, compression, extras=()):
    with zipfile.ZipFile(packed := io.BytesIO(), "w", compression) as new:
        for name in extras:
            new.writestr(folder + name, b"" if name.endswith("/") else b"junk")
        with zipfile.ZipFile(io.BytesIO(content)) as old:
            for name in old.namelist():
                new.writestr(folder + name, old.read(name))
    return packed.getvalue()


@pytest.mark.parametrize("folder", ["", "progress/"])
def test_an_export_that_was_unpacked_and_zipped_again_brings_no_junk(devices, folder):
    desk, phone = devices
    save_my_level(phone.home, MAZE)
    extras = "levels/", "levels/.DS_Store", "levels/._level.toml", "levels/Thumbs.db"
    desk.take(rezipped(phone.give(), folder, zipfile.ZIP_LZMA, extras))
    assert level_files(desk.home) == level_files(phone.home)
    assert len([*(desk.home / "levels").iterdir()]) == 1
    assert is_progress(desk.home / "brought")


@pytest.mark.parametrize("compression", [zipfile.ZIP_LZMA, zipfile.ZIP_BZIP2])
def test_damage_in_any_compression_gets_a_sentence(devices, compression):
    content = bytearray(rezipped(devices[1].give(), "", compression))
    content[200:260] = b"\xff" * 60
    with pytest.raises(km.KnightmazeError, match="damaged"):
        devices[0].take(content)


@pytest.mark.parametrize("spoil", [lambda old: old[:63] + b"\x63" + old[64:], lambda old: b"junk"])
def test_an_export_that_would_not_be_whole_overwrites_nothing(home, tmp_path, spoil):
    device, good = Device(home), tmp_path / "good"
    device.finish(MAZE, 30)
    good.write_bytes(before := device.give())
    device.store.close()
    (home / "progress-backup.sqlite3").unlink()
    (home / file.NAME).write_bytes(spoil((home / file.NAME).read_bytes()))
    ended = run("progress", "export", str(good), "--force")
    assert (ended.status, "Nothing was exported" in ended.err, good.read_bytes()) == (
        2,
        True,
        before,
    )


def test_the_window_refuses_such_an_export_too(home):
    Store.open().close()
    with closing(sqlite3.connect(home / file.NAME)) as later:
        later.execute("PRAGMA user_version = 99")
    with closing(Store.open()) as store, pytest.raises(km.KnightmazeError, match="Nothing was"):
        export_progress(store, home)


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
