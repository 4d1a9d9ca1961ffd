"""The progress file on disk: where it is, opening it, and what to do with a damaged one."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from typing import Any

from knightmaze.play.store import schema
from knightmaze.play.store.database import Change, make

NAME = "progress.sqlite3"

_SMALLEST_PAGE = 512


class DamagedFile(Exception):
    """SQLite can open the file, but it does not hold what it should."""


def home() -> Path:
    """The folder for all that the game keeps. It may not exist yet."""
    if chosen := os.environ.get("KNIGHTMAZE_HOME"):
        # Path.expanduser raises where the account has no home.
        return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111
    import platformdirs  # A host that names the folder need not have it.

    return platformdirs.user_data_path("knightmaze", appauthor=False)


def identity(path: Path) -> tuple[int, int] | None:
    """Changes when the file is deleted or replaced."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino


def is_absent(path: Path) -> bool:
    """Whether nothing has been saved there. A folder that cannot be looked into may hold a file."""
    try:
        return not path.stat().st_size
    except OSError as error:
        return isinstance(error, FileNotFoundError | NotADirectoryError)


def connect(path: Path, *, check: bool) -> sqlite3.Connection:
    """Open the file for writing, making it or bringing it up to date if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not os.path.lexists(path):
        _create(path)
    elif check and _is_cut(path):
        raise DamagedFile
    if _beside(path, "-wal").exists():
        # Closing a connection that can write would fold a later release's log into its file.
        with suppress(sqlite3.Error), closing(_open(path, "mode=ro")) as reader:
            schema.version(reader)
    connection = _open(path, "mode=rwc")
    try:
        schema.version(connection)
        if check and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise DamagedFile
        # With a write-ahead log a commit need not wait for the disk, nor a reader for a writer.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        schema.migrate(connection)
        if check and not _is_complete(connection):
            raise DamagedFile
    except BaseException:
        connection.close()
        raise
    return connection


def _create(path: Path) -> None:
    """SQLite would leave a new file empty for a while, like one that has lost its contents."""
    with closing(_connect(":memory:")) as memory, suppress(FileExistsError):
        memory.execute("PRAGMA user_version = 0")
        path.touch(exist_ok=False)
        try:
            with path.open("r+b") as new:
                new.write(memory.serialize())
        except OSError:
            path.unlink()
            raise


def _is_cut(path: Path) -> bool:
    """SQLite takes an empty file for a new one, and pads a page that was cut short."""
    if not path.is_file():
        return False
    if not path.stat().st_size:
        time.sleep(0.3)  # Another copy of the game may be making it at this moment.
    pages, rest = divmod(path.stat().st_size, _SMALLEST_PAGE)
    return not pages or (rest > 0 and not _beside(path, "-wal").exists())


def open_alone(path: Path) -> sqlite3.Connection:
    """For reading a file that nobody writes to."""
    return _open(path, "immutable=1")


def check(path: Path) -> None:
    """Raise unless this file, which nobody writes to, is sound and up to date."""
    with closing(open_alone(path)) as reader:
        _check(reader)


def _check(connection: sqlite3.Connection) -> None:
    is_sound = connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok"
    if not is_sound or not _is_complete(connection):
        raise DamagedFile


def blank() -> sqlite3.Connection:
    """Empty tables in memory."""
    memory = _connect(":memory:")
    schema.migrate(memory)
    return memory


def version_of(content: bytes) -> int:
    """The `user_version` in a whole file's header."""
    return int.from_bytes(content[60:64])


def from_bytes(content: bytes, amend: Change | None = None) -> sqlite3.Connection:
    """A whole file's tables in memory, amended, and then checked and brought up to date."""
    with closing(_connect(":memory:")) as source:
        # Bytes 18 and 19 ask for a write-ahead log, which memory cannot have.
        source.deserialize(content[:18] + b"\1\1" + content[20:])
        if amend and schema.version(source):
            make(source, amend)
        return _copy(source)


def copy_to_memory(path: Path, connection: sqlite3.Connection | None) -> sqlite3.Connection | None:
    """The file as tables that can be written, if it can be read. The file is not changed."""
    with suppress(sqlite3.Error, schema.NewerFile, DamagedFile, UnicodeError):
        if connection:
            return _copy(connection)
    # Reading a logged file usually needs to write beside it; the later ways do without that.
    no_locks = "win32-none" if os.name == "nt" else "unix-none"
    for way in ("mode=ro", f"mode=ro&vfs={no_locks}", "immutable=1"):
        with (
            suppress(sqlite3.Error, schema.NewerFile, DamagedFile, ValueError),
            closing(_open(path, way)) as reader,
        ):
            if no_locks in way:
                reader.execute("PRAGMA locking_mode = EXCLUSIVE")
            return _copy(reader)
    return None


def set_aside(path: Path) -> Path:
    """Rename the file and its log, overwriting nothing."""
    names = (path.with_stem(f"{path.stem}-damaged-{number}") for number in count(1))
    aside = next(name for name in names if not name.exists())
    path.rename(aside)
    with suppress(FileNotFoundError):
        _beside(path, "-wal").rename(_beside(aside, "-wal"))
    _beside(path, "-shm").unlink(missing_ok=True)
    return aside


def salvage(path: Path) -> Iterator[tuple[str, tuple[Any, ...]]]:
    """A statement and its values to insert each row of a damaged file that can still be read."""
    with closing(blank()) as model:
        tables = schema.columns(model)
    way = "mode=ro" if _beside(path, "-wal").exists() else "immutable=1"
    # A sound file, such as a backup from an earlier release, is brought up to date first.
    with (
        suppress(sqlite3.Error, schema.NewerFile, DamagedFile, ValueError),
        closing(_open(path, way)) as reader,
        closing(_copy(reader)) as sound,
    ):
        for table, columns in tables.items():
            statement = schema.insertion(table, columns)
            yield from ((statement, row) for row in sound.execute(f"SELECT * FROM {table}"))
        return
    for table, columns in tables.items():
        with suppress(sqlite3.Error, UnicodeError), closing(_open(path, way)) as reader:
            # Without this SQLite reads nothing at all from a file that was cut short.
            reader.execute("PRAGMA writable_schema = ON")
            # A file from an earlier release has fewer columns.
            found = reader.execute(f"SELECT * FROM {table}")
            statement = schema.insertion(table, columns[: len(found.description)])
            yield from ((statement, row) for row in found)


def _copy(source: sqlite3.Connection) -> sqlite3.Connection:
    memory = _connect(":memory:")
    try:
        with source:
            # A backup waits for a lock for ever, so hold one first.
            source.execute("BEGIN")
            schema.version(source)
            source.backup(memory)
        schema.migrate(memory)
        _check(memory)
    except BaseException:
        memory.close()
        raise
    return memory


def _is_complete(connection: sqlite3.Connection) -> bool:
    with closing(blank()) as model:
        found = schema.columns(connection)
        return all(found.get(table) == names for table, names in schema.columns(model).items())


def _open(path: Path, way: str) -> sqlite3.Connection:
    # The empty authority keeps a Windows network path (//server/share) from being read as a host.
    location = path.as_uri().removeprefix("file:").removeprefix("//")
    return _connect(f"file://{'' if location.startswith('/') else '//'}{location}?{way}")


def _connect(uri: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        uri, uri=True, timeout=0, isolation_level=None, check_same_thread=False
    )
    connection.text_factory = lambda data: data.decode(errors="replace")
    return connection


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)
