"""A database in memory, for a host that stores its rows and may share that store with others."""

import sqlite3
from collections.abc import Callable, Hashable, Sequence

from knightmaze.play.store import file
from knightmaze.play.store.database import Change, Database, T, make
from knightmaze.play.store.journal import Journal, Row


class MemoryDatabase(Database):
    """What the host has stored is committed, and what it has not waits in an open transaction.

    So changes can be taken back, and made again on top of whatever another copy has stored.
    """

    def __init__(self) -> None:
        super().__init__()
        self.is_refused = self.is_newer = False
        """Whether the host could not store it, and whether a later release has."""
        self.has_gained = False
        """Whether a finish, a score or an import has been written."""
        self._unstored: dict[Hashable, tuple[int, Change]] = {}
        self._count = 0
        self._offered: tuple[int, list[Row]] = 0, []
        self._take(file.blank())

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
        self.has_gained = True

    def write_together(self, changes: dict[Hashable, Change]) -> None:
        self._begin()
        self._tables.execute("SAVEPOINT together")
        try:
            for change in changes.values():
                change(self._tables)
        except BaseException:
            self._tables.execute("ROLLBACK TO together")
            raise
        finally:
            self._tables.execute("RELEASE together")
        self._count += 1
        for subject, change in changes.items():
            self._unstored.pop(subject, None)
            self._unstored[subject] = self._count, change

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T:
        return query(self._tables)

    def adopt(self, content: bytes, rows: Sequence[Row] = ()) -> None:
        """Take a stored database, with the rows that were changed after it, in place of this."""
        older = self._tables
        self._take(file.from_bytes(content, lambda tables: Journal(tables).replay(rows)))
        older.close()

    def follow(self, rows: Sequence[Row]) -> None:
        """Take up rows that have been stored."""
        self._tables.rollback()
        try:
            make(self._tables, lambda _: self._journal.replay(rows))
        finally:
            self._redo()

    def offer(self) -> list[Row]:
        self._offered = self._count, self._journal.changed()
        return self._offered[1]

    def confirm(self) -> None:
        """What was last offered is stored."""
        count, rows = self._offered
        self.is_refused = False
        self._unstored = {each: held for each, held in self._unstored.items() if held[0] > count}
        self.follow(rows)

    def _take(self, tables: sqlite3.Connection) -> None:
        self._tables, self._journal = tables, Journal(tables)
        self._redo()

    def _redo(self) -> None:
        self._journal.forget()
        for _, change in self._unstored.values():
            self._begin()
            change(self._tables)

    def _begin(self) -> None:
        if not self._tables.in_transaction:
            self._journal.watch()
            self._tables.execute("BEGIN")
