"""A database in memory, for a host that stores it whole and may share that store with others."""

import sqlite3
import time
from collections.abc import Callable, Hashable
from typing import TypeVar

from knightmaze.play.store import file
from knightmaze.play.store.database import BACKUP_SECONDS, Change, Database, make

T = TypeVar("T")


class MemoryDatabase(Database):
    """Changes are kept until they are stored, so that they can be made again on another's copy."""

    def __init__(self) -> None:
        super().__init__()
        self.is_refused = self.is_newer = False
        """Whether the host could not store it, and whether a later release has."""
        self._backup_at = 0.0
        self._tables = file.blank()
        self._unstored: dict[Hashable, tuple[int, Change]] = {}
        self._count = self._offered = 0

    @property
    def has_news(self) -> bool:
        return bool(self._unstored)

    @property
    def is_holding(self) -> bool:
        return (self.is_refused or self.is_newer) and self.has_news

    @property
    def is_whole(self) -> bool:
        return not self.is_newer

    def back_up(self) -> None:
        self._backup_at = 0.0

    def take_backup(self) -> bool:
        """Whether what is offered now should also replace the backup."""
        if is_due := time.monotonic() >= self._backup_at:
            self._backup_at = time.monotonic() + BACKUP_SECONDS
        return is_due

    def write_together(self, changes: dict[Hashable, Change]) -> None:
        self._count += 1
        for subject, change in changes.items():
            self._unstored.pop(subject, None)
            self._unstored[subject] = self._count, change
        make(self._tables, *changes.values())

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return query(self._tables)

    def adopt(self, content: bytes) -> None:
        tables = file.from_bytes(content)
        make(tables, *(change for _, change in self._unstored.values()))
        self._tables.close()
        self._tables = tables

    def offer(self) -> bytes:
        self._offered = self._count
        return self._tables.serialize()

    def confirm(self) -> None:
        """What was last offered is stored."""
        self.is_refused = False
        self._unstored = {
            subject: held for subject, held in self._unstored.items() if held[0] > self._offered
        }
