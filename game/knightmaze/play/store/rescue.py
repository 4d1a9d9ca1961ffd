"""The backup, and putting progress together again from it and from what is left of the file."""

import os
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from knightmaze.language import tr
from knightmaze.play.store import attempts, file, schema
from knightmaze.play.store.merging import whole_games

_NEVER_REWRITTEN = ("results", "dailies", "late_dailies")
_SECONDS_TO_BACK_UP = 60


def backup_of(path: Path) -> Path:
    return path.with_stem(f"{path.stem}-backup")


def back_up(connection: sqlite3.Connection, path: Path) -> None:
    """Replace the backup, but only with a whole and sound one."""
    new = path.with_name(f"{backup_of(path).name}.{os.getpid()}")
    try:
        # A copy of the game that was killed here has left its own behind.
        for left in path.parent.glob(f"{backup_of(path).name}.[0-9]*"):
            if time.time() - left.stat().st_mtime > _SECONDS_TO_BACK_UP:
                left.unlink()
        new.unlink(missing_ok=True)
        schema.version(connection)
        connection.execute("VACUUM INTO ?", [str(new)])
        file.check(new)
        new.replace(backup_of(path))
    finally:
        new.unlink(missing_ok=True)


def is_behind_backup(connection: sqlite3.Connection, path: Path) -> bool:
    """Results are never deleted, so a file with fewer than its backup has lost some."""
    query = "SELECT count(*) FROM results"
    with suppress(sqlite3.Error), closing(file.open_alone(backup_of(path))) as backup:
        return bool(connection.execute(query).fetchone() < backup.execute(query).fetchone())
    return False


@dataclass(frozen=True)
class Rescue:
    rows: list[tuple[str, tuple[Any, ...]]]
    """Statements and their values."""
    has_remains: bool
    has_backup: bool

    def write(self, connection: sqlite3.Connection) -> None:
        for row in self.rows:
            connection.execute(*row)

    def message(self, path: Path, aside: Path | None) -> str:
        if not aside:
            missing = tr(
                "Progress was missing, so its backup is restored."
                " To start afresh, delete both {path} and {backup}.",
                path=path,
                backup=backup_of(path),
            )
            return missing if self.has_backup else ""
        if self.has_backup:
            return tr(
                "Your progress file was damaged: it is set aside as {aside}, and its backup is"
                " restored. Your latest moves may be missing.",
                aside=aside,
            )
        if self.has_remains:
            return tr(
                "Your progress file was damaged: it is set aside as {aside},"
                " and what could be read of it is kept.",
                aside=aside,
            )
        return tr(
            "Your progress file was damaged: it is set aside as {aside}."
            " There was no backup, so your progress starts afresh.",
            aside=aside,
        )


def rescue(path: Path, aside: Path | None) -> Rescue:
    """All that survives of the file at `path`, which is missing or has been set aside."""
    with closing(_remains(aside)) as newer, closing(_remains(backup_of(path))) as older:
        has_remains, has_backup = newer.total_changes > 0, older.total_changes > 0
        finished_since = _results(newer) - _results(older)
        for key in {key for key, _ in (*whole_games(newer), *finished_since)}:
            attempts.drop(older, key)
        rows = []
        for table, columns in schema.columns(newer).items():
            # The first row with a key wins, and the backup's is the less likely to be garbled.
            for source in (older, newer) if table in _NEVER_REWRITTEN else (newer, older):
                found = source.execute(f"SELECT * FROM {table}")
                rows += [(schema.insertion(table, columns), row) for row in found]
    return Rescue(rows, has_remains, has_backup)


def _remains(path: Path | None) -> sqlite3.Connection:
    """What can be read of a file, without the games that have lost a part."""
    memory = file.blank()
    for row in file.salvage(path) if path else ():
        with suppress(sqlite3.Error):
            memory.execute(*row)
    named = (
        "SELECT level FROM attempts UNION SELECT level FROM turns UNION SELECT level FROM levels"
    )
    for key in {key for (key,) in memory.execute(named)} - dict(whole_games(memory)).keys():
        attempts.drop(memory, key)
    return memory


def _results(connection: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(connection.execute("SELECT level, id FROM results"))
