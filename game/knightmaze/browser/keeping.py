"""Progress in the browser's storage: one record, which every tab reads, changes and puts back.

The record is laid out as exported progress is. A tab that finds another's record
there makes its own changes again on top of it, inside one of the storage's transactions.
"""

import zipfile
from pathlib import Path

from knightmaze.campaign.carrying import Bundle, NewerProgressError, packed, unpacked
from knightmaze.campaign.mine import add_level_file, level_files
from knightmaze.core.errors import KnightmazeError
from knightmaze.language import marked, tr
from knightmaze.play.store.memory import MemoryDatabase

_REFUSED = marked(
    "This browser will not store your progress. Play on, and export it from Settings to keep it."
)
_NEWER = marked("Your progress was saved by a newer knightmaze: reload the page to use it.")
_DAMAGED = marked("Your saved progress was damaged, so it starts afresh.")


class Keeper:
    def __init__(self, home: Path) -> None:
        self.database = MemoryDatabase()
        self._home = home
        self._levels: dict[str, bytes] = {}
        """As they were last stored."""
        self._offered = self._levels
        self._told: set[str] = set()
        self._has_levels_to_check = False

    @property
    def has_news(self) -> bool:
        if self._has_levels_to_check and level_files(self._home) == self._levels:
            self._has_levels_to_check = False
        return self.database.has_news or self._has_levels_to_check

    def check_levels(self) -> None:
        self._has_levels_to_check = True

    def adopt(self, record: bytes | memoryview) -> bool:
        """Take up what another tab or an earlier visit stored. False if it must be left alone."""
        try:
            with unpacked(record) as (database, theirs):
                self.database.adopt(database)
        except NewerProgressError:
            self._tell(_NEWER)
            return False
        except KnightmazeError:
            self._tell(_DAMAGED)
            return True
        mine = level_files(self._home)
        for name, content in theirs.items():
            if content != self._levels.get(name):
                is_untouched = mine.get(name) == self._levels.get(name)
                add_level_file(self._home, name, content, overwrite=is_untouched)
        self._levels = theirs
        self.check_levels()
        return True

    def offer(self) -> bytes:
        """The record to store. `stored` or `refused` follows."""
        self._offered = level_files(self._home)
        return packed(Bundle(self.database.offer(), self._offered), zipfile.ZIP_STORED)

    def stored(self) -> None:
        self.database.confirm()
        self._levels = self._offered

    def refused(self) -> None:
        self.database.is_refused = True
        self._tell(_REFUSED)

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.database.tell(tr(message))
