"""Progress in the browser's storage, which every tab reads and adds to.

A save adds one small piece (see `pieces`). A tab that finds another's pieces there makes its own
changes again on top of them, inside one of the storage's transactions. When the pieces have grown
many, and the player rests, they are put together into one.
"""

import io
import os
import sqlite3
import tempfile
import zipfile
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from knightmaze.browser import pieces
from knightmaze.browser.pieces import Step
from knightmaze.campaign.export import Bundle, NewerProgressError, packed, unpacked
from knightmaze.campaign.mine import add_level_files, is_level_name, level_files
from knightmaze.core.errors import KnightmazeError
from knightmaze.language import marked, tr
from knightmaze.play.store import file, rescue, schema
from knightmaze.play.store.journal import Journal
from knightmaze.play.store.memory import MemoryDatabase
from knightmaze.play.store.rows import BAD_ROW

Pieces = Sequence[bytes | memoryview]

_REFUSED = marked(
    "This browser will not store your progress. Play on, and export it from Settings to keep it."
)
_NEWER = marked("Your progress was saved by a newer knightmaze: reload the page to use it.")
_RESTORED = marked(
    "Your saved progress was damaged, and its backup is restored. Your latest moves may be missing."
)
_SALVAGED = marked("Your saved progress was damaged. What could be read of it is kept.")
_LOST = marked("Your saved progress was damaged, and there was no backup, so it starts afresh.")
_MOST_LOOSE_ROWS = 600
"""A move changes two. Every start replays them."""


class Keeper:
    """site/src/storage.js calls it."""

    for_release_2 = staticmethod(pieces.from_a_later_release)

    def __init__(self, home: Path) -> None:
        self.database = MemoryDatabase()
        self.is_whole_due = False
        """Whether the next piece is to be a first one, in place of all that are stored."""
        self._home, self._folder = home, home / "levels"
        self._folder.mkdir(parents=True, exist_ok=True)
        self._levels: dict[str, bytes] = {}
        """As they were last stored."""
        self._present = self._offered = self._levels
        self._count, self._loose_rows = self._after = 0, 0
        """Of the stored pieces: now, and once the one on offer is among them."""
        self._told: set[str] = set()

    @property
    def has_news(self) -> bool:
        return self.database.has_news or self.is_whole_due or self._read_levels() != self._levels

    @property
    def has_levels(self) -> bool:
        return bool(self._levels)

    def take_gain(self) -> bool:
        """Whether the player has finished, made or imported something since the last call."""
        has_gained, self.database.has_gained = self.database.has_gained, False
        return has_gained

    def rest(self) -> None:
        """The player is doing nothing that a long write would hold up."""
        self.is_whole_due |= self._loose_rows > _MOST_LOOSE_ROWS

    def begin_afresh(self) -> None:
        """Nothing is stored."""
        self.is_whole_due = True

    def adopt(self, stored: Pieces, count: int) -> bool:
        """Take up all that is stored, which should be `count` pieces. False if it is damaged."""
        whole, *rest = [*map(bytes, stored)] or [b""]
        steps = pieces.sound_steps(rest)
        return len(steps) == len(rest) >= count - 1 and self._adopt(whole, steps, count)

    def _adopt(self, whole: bytes, steps: list[Step], count: int) -> bool:
        try:
            with unpacked(io.BytesIO(whole)) as (database, levels):
                self.database.adopt(database, rows := pieces.rows_of(steps))
        except NewerProgressError:
            self.database.is_newer = True
            self._tell(_NEWER)
            return True
        except KnightmazeError:
            return False
        self._adopt_levels(pieces.levels_after(levels, steps))
        self._count, self._loose_rows = count, len(rows)
        self.is_whole_due = not count or file.version_of(database) < len(schema.MIGRATIONS)
        return True

    def follow(self, added: Pieces) -> bool:
        """Take up the pieces that another tab has added. False if they are damaged."""
        steps = pieces.sound_steps(map(bytes, added))
        if len(steps) < len(added):
            return False
        self.database.follow(rows := pieces.rows_of(steps))
        self._adopt_levels(pieces.levels_after(self._levels, steps))
        self._count += len(steps)
        self._loose_rows += len(rows)
        return True

    def _read_levels(self) -> dict[str, bytes]:
        """Saving or deleting a file gives its folder a time, which is wiped once that is seen."""
        if self._folder.stat().st_mtime:
            self._present = level_files(self._home)
            os.utime(self._folder, (0, 0))
        return self._present

    def _adopt_levels(self, theirs: dict[str, bytes]) -> None:
        """What only they changed is changed here too. What both changed is kept twice."""
        mine, stored, clashes = self._read_levels(), self._levels, dict[str, bytes]()
        for name in theirs.keys() | stored.keys():
            if theirs.get(name) == stored.get(name):
                continue
            if mine.get(name) != stored.get(name):
                clashes |= {name: theirs[name]} if name in theirs else {}
            elif name in theirs:
                (self._folder / name).write_bytes(theirs[name])
                os.utime(self._folder)
            else:
                (self._folder / name).unlink()
        if clashes:
            add_level_files(self._home, clashes)
        self._levels = theirs

    def rescue(self, damaged: Pieces, backup: Pieces) -> None:
        """Put progress together again from whichever copy of each piece is sound."""
        ours, spare = ([*map(bytes, shelf)] or [b""] for shelf in (damaged, backup))
        steps = pieces.sound_steps(spare + ours)
        if any(self._adopt(whole, steps, 0) for whole in (ours[0], spare[0])):
            if not self.database.is_newer:
                self._tell(_RESTORED if backup else _SALVAGED)
        else:
            self._salvage(dict(pieces.remains(ours[0])), dict(pieces.remains(spare[0])), steps)
        self.is_whole_due = True

    def _salvage(self, ours: dict[str, bytes], spare: dict[str, bytes], steps: list[Step]) -> None:
        """As the desktop does with a damaged file."""
        with tempfile.TemporaryDirectory() as folder:
            path, aside = Path(folder, file.NAME), Path(folder, "damaged")
            aside.write_bytes(ours.pop(file.NAME, b""))
            rescue.backup_of(path).write_bytes(spare.pop(file.NAME, b""))
            found = rescue.rescue(path, aside)

        def write(tables: sqlite3.Connection) -> None:
            found.write(tables)
            with suppress(sqlite3.Error, *BAD_ROW):
                Journal(tables).replay(pieces.rows_of(steps))

        self.database.write("rescue", write)
        levels = pieces.levels_after(spare | ours, steps)
        add_level_files(self._home, {n: c for n, c in levels.items() if is_level_name(n)})
        self._tell(_SALVAGED if found.has_backup or found.has_remains or steps else _LOST)

    def offer(self) -> bytes:
        """The piece to store. `stored` or `refused` follows."""
        rows, now, then = self.database.offer(), self._read_levels(), self._levels
        self._offered = now
        self.database.has_gained |= now != then
        if self.is_whole_due:
            self._after = 1, 0
            whole = Bundle(self.database.read(sqlite3.Connection.serialize), now)
            return packed(whole, zipfile.ZIP_STORED)
        levels = [(name, now.get(name)) for name in now | then if now.get(name) != then.get(name)]
        self._after = self._count + 1, self._loose_rows + len(rows)
        return Step(self._count, rows, levels).packed()

    def stored(self) -> None:
        self.database.confirm()
        self._levels, (self._count, self._loose_rows) = self._offered, self._after
        self.is_whole_due = False

    def refused(self) -> None:
        self.database.is_refused = True
        self._tell(_REFUSED)

    def _tell(self, message: str) -> None:
        if message not in self._told:
            self._told.add(message)
            self.database.tell(tr(message))
