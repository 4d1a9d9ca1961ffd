"""Progress in the browser's storage: one record, which every tab reads, changes and puts back.

The record is a zip of the database and the player's levels. A tab that finds another's record
there makes its own changes again on top of it, inside one of the storage's transactions.
"""

import io
import sqlite3
import zipfile
from pathlib import Path

from knightmaze.campaign.mine import add_level_file, level_files
from knightmaze.language import marked, tr
from knightmaze.play.store import file, schema
from knightmaze.play.store.memory import MemoryDatabase

_REFUSED = marked(
    "This browser will not store your progress. Play on, and export it from Settings to keep it."
)
_NEWER = marked("Your progress was saved by a newer knightmaze: reload the page to use it.")
_DAMAGED = marked("Your saved progress was damaged, so it starts afresh.")
_LEVELS = "levels/"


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
            with zipfile.ZipFile(io.BytesIO(record)) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            self.database.adopt(files.pop(file.NAME))
        except schema.NewerFile:
            self._tell(_NEWER)
            return False
        except (zipfile.BadZipFile, KeyError, sqlite3.Error, file.DamagedFile):
            self._tell(_DAMAGED)
            return True
        mine = level_files(self._home)
        theirs = {name.removeprefix(_LEVELS): content for name, content in files.items()}
        for name, content in theirs.items():
            if content != self._levels.get(name):
                is_untouched = mine.get(name) == self._levels.get(name)
                add_level_file(self._home, name, content, overwrite=is_untouched)
        self._levels = theirs
        self.check_levels()
        return True

    def offer(self) -> bytes:
        """The record to store. `stored` or `refused` follows."""
        record, self._offered = io.BytesIO(), level_files(self._home)
        with zipfile.ZipFile(record, "w") as archive:
            archive.writestr(file.NAME, self.database.offer())
            for name, content in self._offered.items():
                archive.writestr(_LEVELS + name, content)
        return record.getvalue()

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
