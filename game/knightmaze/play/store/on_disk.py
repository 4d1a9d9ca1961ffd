"""A database that never fails and never waits.

A change that cannot be written now is held, and tried again later. Meanwhile reading sees a copy
of the file in memory with the held changes made, so the game cannot tell the difference.
"""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path

from knightmaze.language import marked, tr
from knightmaze.play.store import file, rescue, schema
from knightmaze.play.store.database import BACKUP_SECONDS, Change, Database, T, make

RETRY_SECONDS = 2.0
LOCK_PATIENCE_SECONDS = 10.0
"""How long a lock may last before the player hears of it."""

# SQLite's message about a damaged table can itself be invalid text.
_FAULTS = (sqlite3.Error, OSError, ValueError, schema.NewerFile, file.DamagedFile)
_LOCKS = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL}
_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR}
_REFUSALS = {sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM}
_LOCKED = marked(
    "Another program has locked your progress: play on, and it will be saved when that is possible."
)
_NEWER = marked(
    "Your progress was saved by a newer knightmaze and is left as it is:"
    " upgrade to use it, as nothing is saved until then."
)
_FULL = marked(
    "The disk is too full to save your progress:"
    " play on, and it will be saved when that is possible."
)
_REFUSED = marked(
    "The folder {folder} cannot take your progress:"
    " play on, and it will be saved when that is possible."
)
_FAILED = marked(
    "The disk is full or failed to save your progress:"
    " play on, and it will be saved when that is possible."
)
_STUCK = marked(
    "{path} is damaged and could not be replaced:"
    " play on, and it will be saved when that is possible."
)


class FileDatabase(Database):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.path = path
        self._file: sqlite3.Connection | None = None
        self._identity: tuple[int, int] | None = None
        self._checked = False
        self._copy: sqlite3.Connection | None = None
        self._copy_is_whole = True
        self._held: dict[Hashable, Change] = {}
        self._trouble = ""
        self._retry_at = 0.0
        self._locked_since: float | None = None
        self._may_set_aside = True
        self._has_news = False
        """Whether anything was written since the last backup."""
        self._backup_at = time.monotonic() + BACKUP_SECONDS
        has_backup = os.path.lexists(rescue.backup_of(path))
        if has_backup and not os.path.lexists(path):
            self._restore(None)
        self._has_news = not has_backup and os.path.lexists(path)
        if self.flush(patience=0.5) and self._file and rescue.is_behind_backup(self._file, path):
            self._restore(None)
        self.back_up()

    @property
    def is_holding(self) -> bool:
        return bool(self._held)

    @property
    def is_whole(self) -> bool:
        return self.read(lambda tables: tables is not self._copy or self._copy_is_whole)

    def write_together(self, changes: dict[Hashable, Change]) -> None:
        with self.lock:
            for subject, change in changes.items():
                self._held.pop(subject, None)
                self._held[subject] = change
            self._flush_if_due()
            if self._copy:
                make(self._copy, *changes.values())
            if time.monotonic() >= self._backup_at:
                self.back_up()

    def back_up(self) -> None:
        with self.lock:
            self._backup_at = time.monotonic() + BACKUP_SECONDS
            if self._file and self._has_news and not self._held:
                # The last backup stands, and the next write will report whatever is wrong.
                with suppress(*_FAULTS):
                    rescue.back_up(self._file, self.path)
                    self._has_news = False

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        """The query sees one moment's state, whatever other copies of the game are doing."""
        with self.lock:
            self._flush_if_due()
            if self._file and not self._held:
                try:
                    with self._file:
                        self._file.execute("BEGIN")
                        schema.version(self._file)
                        return query(self._file)
                except _FAULTS as fault:
                    self._cope(fault)
            if not self._copy:
                copy = file.copy_to_memory(self.path, self._file)
                self._copy_is_whole = bool(copy) or file.is_absent(self.path)
                self._copy = copy or file.blank()
                make(self._copy, *self._held.values())
            return query(self._copy)

    def take_messages(self) -> list[str]:
        # The window asks often, which gives held changes their next try. It must never wait here.
        if not self.lock.acquire(blocking=False):
            return []
        try:
            if self._held:
                self._flush_if_due()
            return super().take_messages()
        finally:
            self.lock.release()

    def flush(self, patience: float) -> bool:
        """Whether all is written, after waiting up to `patience` seconds for another's lock."""
        deadline = time.monotonic() + patience
        with self.lock:
            self._retry_at = 0.0
            # A fault that waiting will not mend sets a later time for the next try.
            while not self._flush_if_due() and not self._retry_at and time.monotonic() < deadline:
                time.sleep(0.005)
            return not self._held

    def close(self) -> None:
        with self.lock:
            if self._held:
                self.flush(patience=3.0)
            self.back_up()
            self._disconnect()
            self._drop_copy()

    def _flush_if_due(self) -> bool:
        if time.monotonic() < self._retry_at:
            return False
        try:
            connection = self._connected()
            if self._held:
                with connection:
                    connection.execute("BEGIN IMMEDIATE")
                    schema.version(connection)
                    for change in self._held.values():
                        change(connection)
                self._has_news = True
        except _FAULTS as fault:
            self._cope(fault)
            return False
        if self._held and self._trouble:
            self._trouble = ""
            self.tell(tr("Your progress is being saved again."))
        self._held.clear()
        self._locked_since = None
        self._drop_copy()
        return True

    def _connected(self) -> sqlite3.Connection:
        if self._file and file.identity(self.path) != self._identity:
            self._disconnect()
        if not self._file:
            self._identity = file.identity(self.path)
            self._file = file.connect(self.path, check=not self._checked)
            self._identity, self._checked = file.identity(self.path), True
        return self._file

    def _cope(self, fault: Exception) -> None:
        code = (getattr(fault, "sqlite_errorcode", None) or 0) & 0xFF
        now = time.monotonic()
        if code in _LOCKS:
            self._locked_since = self._locked_since or now
            if now - self._locked_since >= LOCK_PATIENCE_SECONDS:
                self._report(_LOCKED)
            return
        self._retry_at = now + RETRY_SECONDS
        if isinstance(fault, schema.NewerFile):
            self._disconnect()
            self._report(_NEWER)
        elif code in _DAMAGE or isinstance(fault, file.DamagedFile | UnicodeDecodeError):
            self._replace_damaged_file()
        elif code == sqlite3.SQLITE_FULL or getattr(fault, "errno", None) == errno.ENOSPC:
            self._report(_FULL)
        elif code in _REFUSALS or isinstance(fault, OSError):
            # A connection that was opened read-only would stay so.
            self._disconnect()
            self._report(_REFUSED)
        else:
            self._report(_FAILED)

    def _replace_damaged_file(self) -> None:
        self._disconnect()
        self._checked = False
        if file.identity(self.path) != self._identity:
            return  # Another copy of the game has replaced it already.
        if not self._may_set_aside:
            self._report(_STUCK)
            return
        try:
            aside = file.set_aside(self.path)
        except OSError:
            self._report(_STUCK)
            return
        # Once is enough: a failing disk must not fill up with files that were set aside.
        self._may_set_aside = False
        self._retry_at = 0.0
        self._drop_copy()
        self._restore(aside)

    def _restore(self, aside: Path | None) -> None:
        found = rescue.rescue(self.path, aside)
        self._held = {"rescue": found.write, **self._held}
        if message := found.message(self.path, aside):
            self.tell(message)

    def _report(self, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            self.tell(tr(trouble, path=self.path, folder=self.path.parent))

    def _disconnect(self) -> None:
        if self._file:
            with suppress(sqlite3.Error):
                self._file.close()
        self._file = None

    def _drop_copy(self) -> None:
        if self._copy:
            self._copy.close()
        self._copy = None
