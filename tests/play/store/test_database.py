"""Whatever happens to the disk, what was saved stays saved and play goes on."""

import os
import shutil
import sqlite3
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

import pytest

from knightmaze.play.attempt import Attempt
from knightmaze.play.store import file, on_disk, schema
from tests.play.store import games
from tests.play.store.games import BOARD, RESULT, TOUR, corridor, pace, state, tour_after

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and limits")
SAVED_AGAIN = "Your progress is being saved again."
NOBODY = 65534


def with_progress(store):
    store.finish(tour_after(12), RESULT)
    store.save(tour_after(4))
    store.set_setting("theme", "light")
    return store


def assert_has_progress(store):
    assert store.record(BOARD).best == RESULT
    assert store.resume(BOARD).position.path == TOUR[:4]
    assert store.settings() == {"theme": "light"}


def play_on(store, turns=3):
    """Play, and see that the store gives it back, whether or not the disk took it."""
    attempt = Attempt(corridor(9))
    for _ in range(turns):
        pace(attempt)
    store.save(attempt)
    store.finish(Attempt(corridor(8)), RESULT)
    assert state(store.latest().load()) == state(attempt)
    assert store.record(corridor(8)).finishes == 1
    return attempt


def assert_catches_up(store, attempt, another):
    assert store.take_messages() == [SAVED_AGAIN]
    assert state(another.latest().load()) == state(attempt)
    assert another.record(corridor(8)).finishes == 1
    assert_has_progress(another)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if "-shm" not in path.name}


@pytest.mark.parametrize("turns_a_save", [1, 500])
def test_a_killed_game_keeps_every_move_that_it_saved(launch, spawn, turns_a_save):
    with_progress(launch()).close()
    for saves in (1, 7, 20):
        game = spawn(games.pace_until_killed, turns_a_save)
        reported = [game.stdout.readline() for _ in range(saves)]
        game.kill()
        last = int("".join([*reported, game.stdout.read()]).split()[-1])
        game.wait()
        with closing(launch()) as store:
            attempt = store.resume(corridor(3))
            assert attempt.moves in (last, last + turns_a_save)
            assert attempt.seconds == attempt.moves
            assert_has_progress(store)
            assert store.take_messages() == []


def test_a_write_that_is_killed_halfway_leaves_the_save_before_it(launch, spawn, home):
    attempt = Attempt(corridor(3))
    pace(attempt)
    with closing(with_progress(launch())) as store:
        store.save(attempt)
    game = spawn(games.stall_in_a_write, 3000)
    assert game.stdout.readline() == "writing\n"
    assert (home / f"{file.NAME}-wal").stat().st_size > 50_000
    game.kill()
    game.wait()
    store = launch()
    assert state(store.latest().load()) == state(attempt)
    assert_has_progress(store)
    assert store.take_messages() == []


def test_two_copies_at_once_lose_nothing(launch, spawn):
    copies = [spawn(games.play_beside_another, length) for length in (4, 5)]
    assert [copy.stdout.readline() for copy in copies] == ["ready\n"] * 2
    for copy in copies:
        print(file=copy.stdin, flush=True)
    assert [copy.communicate()[0] for copy in copies] == ["[]\n"] * 2
    store = launch()
    assert store.record(BOARD).finishes == 200
    assert [store.resume(corridor(length)).moves for length in (4, 5)] == [100, 100]
    assert store.resume(corridor(3)).moves in (108, 110)


def test_two_copies_on_one_level_never_mix_their_moves(launch):
    first, second = launch(), launch()
    mine, yours = tour_after(3), tour_after(1)
    yours.play([TOUR[5]])
    for store, attempt in [(first, mine), (second, yours), (first, mine), (second, yours)]:
        attempt.play(attempt.position.legal_moves()[:1])
        store.save(attempt)
        assert state(launch().resume(BOARD)) == state(attempt)


def test_another_programs_lock_never_stops_play(launch, home, monkeypatch):
    store = with_progress(launch())
    with closing(sqlite3.connect(home / file.NAME)) as other:
        other.execute("BEGIN EXCLUSIVE")
        attempt = play_on(store)
        assert store.take_messages() == []
        monkeypatch.setattr(on_disk, "LOCK_PATIENCE_SECONDS", 0)
        (message,) = store.take_messages()
        assert message.startswith("Another program has locked")
    assert_catches_up(store, attempt, launch())


@contextmanager
def no_more_pages(connection):
    """SQLite fails as it does when the disk says that it has no space."""
    connection.execute("PRAGMA max_page_count = 1")
    yield
    connection.execute("PRAGMA max_page_count = 1000000")


@contextmanager
def no_bigger_files(connection=None):
    """The system itself cuts a write short."""
    import resource

    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    size = (file.home() / f"{file.NAME}-wal").stat().st_size + 5000 if connection else 0
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("full", [no_more_pages, pytest.param(no_bigger_files, marks=posix_only)])
def test_a_full_disk_holds_the_moves_until_there_is_room(launch, full, home, request):
    store, connection = games.store_and_connection(home)
    request.addfinalizer(store.close)
    with_progress(store)
    with full(connection):
        attempt = play_on(store, turns=1000)
        assert_has_progress(store)
        (message,) = store.take_messages()
        assert "full" in message
        assert store.take_messages() == []
    assert_catches_up(store, attempt, launch())


@posix_only
def test_the_game_starts_with_its_progress_on_a_full_disk(launch):
    with_progress(launch()).close()
    with no_bigger_files():
        store = launch()
        assert_has_progress(store)
        attempt = play_on(store)
        (message,) = store.take_messages()
        assert "full" in message
    assert_catches_up(store, attempt, launch())


@pytest.fixture
def public_folder():
    """Unlike pytest's own, this can be entered by any user."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@contextmanager
def read_only(folder):
    """Root ignores permissions, so root stands down meanwhile."""
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        with pytest.raises(PermissionError):
            (folder / "probe").touch()
        yield
    finally:
        os.seteuid(user)
        for path, mode in modes.items():
            path.chmod(mode)


@posix_only
@pytest.mark.parametrize("left_behind", ["", "-wal", "-wal -shm"])
def test_a_read_only_folder_is_read_and_left_as_it_is(launch, home, public_folder, left_behind):
    earlier = with_progress(launch())
    if not left_behind:
        earlier.close()
    for ending in ("", *left_behind.split()):
        shutil.copy(home / (file.NAME + ending), public_folder)
    before = contents(public_folder)
    with read_only(public_folder):
        store = launch(public_folder)
        assert_has_progress(store)
        attempt = play_on(store)
        (message,) = store.take_messages()
        assert f"The folder {public_folder} cannot take your progress" in message
        assert contents(public_folder) == before
    assert_catches_up(store, attempt, launch(public_folder))


@posix_only
def test_a_folder_that_cannot_be_made_never_stops_play(launch, public_folder):
    with read_only(public_folder):
        store = launch(public_folder / "knightmaze")
        play_on(store)
        (message,) = store.take_messages()
        assert "cannot take your progress" in message


@pytest.mark.parametrize("obstacle", ["a file for the folder", "a folder for the file"])
def test_something_else_in_the_way_is_left_there(launch, home, obstacle):
    thing = home if obstacle == "a file for the folder" else home / file.NAME / "notes"
    thing.parent.mkdir(parents=True, exist_ok=True)
    thing.write_text("mine")
    store = launch()
    play_on(store)
    assert len(store.take_messages()) == 1
    assert thing.read_text() == "mine"


@posix_only
def test_a_folder_deleted_during_play_is_made_again(launch, home):
    store, attempt = launch(), tour_after(3)
    store.save(attempt)
    shutil.rmtree(home)
    attempt.play([TOUR[3]])
    store.save(attempt)
    assert launch().latest().load().position.path == TOUR[:4]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"This is not a database at all.",
        lambda data: bytes(100) + data[100:],
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"CREATE TABLE turns", b"CREATE \xff\xfeBLE turns"),
        lambda data: data.replace(b"cells TEXT", b"bells TEXT"),
    ],
    ids=["text", "header", "cut", "schema", "column"],
)
def test_a_damaged_file_is_set_aside_with_a_message(launch, home, damage):
    with_progress(launch()).close()
    path, older = home / file.NAME, home / "progress-damaged-1.sqlite3"
    path.write_bytes(damaged := damage(path.read_bytes()))
    older.write_text("set aside last year")

    store = launch()
    attempt = play_on(store)
    (message,) = store.take_messages()
    aside = home / "progress-damaged-2.sqlite3"
    assert f"damaged: it is set aside as {aside}" in message
    assert (aside.read_bytes(), older.read_text()) == (damaged, "set aside last year")
    assert state(launch().latest().load()) == state(attempt)


def test_with_no_backup_whichever_page_is_lost_the_others_are_rescued(launch, home, tmp_path):
    with_progress(launch()).close()
    data, page = (home / file.NAME).read_bytes(), 4096
    losses = []
    for start in range(page, len(data), page):
        folder = tmp_path / str(start)
        folder.mkdir()
        (folder / file.NAME).write_bytes(data[:start] + b"\xaa" * page + data[start + page :])
        with closing(launch(folder)) as store:
            assert "what could be read of it is kept" in store.take_messages()[0]
        store = launch(folder)
        losses.append(3 - sum(map(bool, (store.stars(), store.resume(BOARD), store.settings()))))
    assert max(losses) == 1


def test_a_file_that_lost_its_end_is_rescued(launch, home):
    with_progress(launch()).close()
    path = home / file.NAME
    path.write_bytes(path.read_bytes()[:-4096])
    assert_has_progress(launch())


@pytest.mark.parametrize("still_running", [False, True])
def test_a_newer_releases_file_is_left_untouched(launch, home, tmp_path, still_running):
    with_progress(launch()).close()
    folder = tmp_path / "newer"
    with closing(sqlite3.connect(home / file.NAME)) as newer:
        newer.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
        if not still_running:
            newer.close()
        shutil.copytree(home, folder, copy_function=shutil.copy)  # Wine 8 lacks copy2.
    before = contents(folder)
    with closing(launch(folder)) as store:
        play_on(store)
        (message,) = store.take_messages()
    assert "newer knightmaze" in message
    assert {name: data for name, data in contents(folder).items() if data} == before


def test_a_file_upgraded_during_play_is_written_no_more(launch, home):
    store = with_progress(launch())
    with closing(sqlite3.connect(home / file.NAME)) as newer:
        newer.execute("PRAGMA user_version = 99")
        before = list(newer.iterdump())
        play_on(store)
        assert "newer knightmaze" in store.take_messages()[0]
        assert list(newer.iterdump()) == before
