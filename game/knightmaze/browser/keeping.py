"""Progress in the browser's storage: one record, which every tab reads, changes and puts back.

The record is laid out as exported progress is. A tab that finds another's record there makes its
own changes again on top of it, inside one of the storage's transactions. An earlier copy stays
beside it as the backup.
"""

import io
import struct
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Literal

from knightmaze.campaign.export import Bundle, NewerProgressError, packed, unpacked
from knightmaze.campaign.mine import add_level_files, is_level_name, level_files
from knightmaze.core.errors import KnightmazeError
from knightmaze.language import marked, tr
from knightmaze.play.store import file, rescue
from knightmaze.play.store.memory import MemoryDatabase

_REFUSED = marked(
    "This browser will not store your progress. Play on, and export it from Settings to keep it."
)
_NEWER = marked("Your progress was saved by a newer knightmaze: reload the page to use it.")
_RESTORED = marked(
    "Your saved progress was damaged, and its backup is restored. Your latest moves may be missing."
)
_SALVAGED = marked("Your saved progress was damaged. What could be read of it is kept.")
_LOST = marked("Your saved progress was damaged, and there was no backup, so it starts afresh.")
_ZIP_ENTRY = struct.Struct("<4s10xII4xHH")
"""The head of a file in a zip: a signature, its checksum, its size, and two lengths."""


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

    def adopt(self, record: bytes | memoryview) -> Literal["adopted", "newer", "damaged"]:
        """Take up what another tab or an earlier visit stored."""
        try:
            with unpacked(io.BytesIO(record)) as (database, theirs):
                self.database.adopt(database)
        except NewerProgressError:
            self.database.is_newer = True
            self._tell(_NEWER)
            return "newer"
        except KnightmazeError:
            return "damaged"
        self._adopt_levels(theirs)
        return "adopted"

    def _adopt_levels(self, theirs: dict[str, bytes]) -> None:
        """What only they changed is changed here too. What both changed is kept twice."""
        mine, stored, clashes = level_files(self._home), self._levels, dict[str, bytes]()
        (folder := self._home / "levels").mkdir(parents=True, exist_ok=True)
        for name in theirs.keys() | stored.keys():
            if theirs.get(name) == stored.get(name):
                continue
            if mine.get(name) != stored.get(name):
                clashes |= {name: theirs[name]} if name in theirs else {}
            elif name in theirs:
                (folder / name).write_bytes(theirs[name])
            else:
                (folder / name).unlink()
        add_level_files(self._home, clashes)
        self._levels = theirs
        self.check_levels()

    def rescue(self, damaged: bytes | memoryview, backup: bytes | memoryview) -> None:
        """Put progress together again, as the desktop does. Either may be empty."""
        newer, older = dict(_remains(bytes(damaged))), dict(_remains(bytes(backup)))
        with tempfile.TemporaryDirectory() as folder:
            path, aside = Path(folder, file.NAME), Path(folder, "damaged")
            aside.write_bytes(newer.pop(file.NAME, b""))
            rescue.backup_of(path).write_bytes(older.pop(file.NAME, b""))
            found = rescue.rescue(path, aside)
        self.database.write("rescue", found.write)
        add_level_files(self._home, {n: c for n, c in (older | newer).items() if is_level_name(n)})
        self._levels = {}
        self.check_levels()
        self._tell(_RESTORED if found.has_backup else _SALVAGED if found.has_remains else _LOST)

    def offer(self) -> bytes:
        """The record to store. `stored` or `refused` follows."""
        self._offered = level_files(self._home)
        return packed(Bundle(self.database.offer(), self._offered), zipfile.ZIP_STORED)

    def take_backup(self) -> bool:
        return self.database.take_backup()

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


def _remains(record: bytes) -> Iterator[tuple[str, bytes]]:
    """The files of a record that zipfile refuses whole. They are stored uncompressed.

    The database is of use even if it is cut or garbled. A level is only if it is sound.
    """
    at = -1
    while (at := record.find(b"PK\3\4", at + 1)) >= 0:
        with suppress(struct.error, UnicodeError):
            _, checksum, size, name_length, extra = _ZIP_ENTRY.unpack_from(record, at)
            name = record[at + _ZIP_ENTRY.size :][:name_length].decode()
            content = record[at + _ZIP_ENTRY.size + name_length + extra :][:size]
            if name == file.NAME or zlib.crc32(content) == checksum:
                yield Path(name).name, content
