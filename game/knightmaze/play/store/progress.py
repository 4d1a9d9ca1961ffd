"""What the game asks of its store. No method raises over the state of the disk."""

import json
import os
import sqlite3
from collections.abc import Hashable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any, Self
from weakref import WeakKeyDictionary

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import tr
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import KINDS
from knightmaze.play.scoring import Assistance, Result
from knightmaze.play.store import attempts, file
from knightmaze.play.store.attempts import AttemptRows, LevelRow, Snapshot, duration
from knightmaze.play.store.database import Change, Database
from knightmaze.play.store.drafts import Drafts
from knightmaze.play.store.history import History
from knightmaze.play.store.merging import Brought, Clashes
from knightmaze.play.store.on_disk import FileDatabase
from knightmaze.play.store.rows import BAD_ROW, Rows, of_levels, statement
from knightmaze.play.store.training import Training

_RESULT = "seconds, moves, assisted, tidy"
_DAILIES = "dailies", "late_dailies"


@dataclass(frozen=True)
class Record:
    """A level's personal bests. The quicker of two results is the better."""

    best: Result | None = None
    """Without help."""
    best_assisted: Result | None = None
    stars: int = 0
    finishes: int = 0

    def is_best(self, result: Result) -> bool:
        return result == (self.best_assisted if result.assisted else self.best)


@dataclass(frozen=True)
class Saved:
    """An unfinished attempt, described without loading it."""

    key: str
    title: str
    kind: str
    variant: str
    """Its `Puzzle.title`."""
    size: str
    moves: int
    seconds: float
    is_last_played: bool
    """Whether no level has been finished since."""
    _store: "Store" = field(repr=False, compare=False)

    def load(self, pulse: Pulse = unwatched) -> Attempt:
        """May run in any thread. Raises KnightmazeError if the attempt is gone or damaged."""
        attempt = self._store._load(self.key, None, pulse)
        if attempt is None:
            raise KnightmazeError(tr("That game has been finished in another window."))
        return attempt


class Store(Rows):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.training, self.history = Training(database), History(database)
        self.drafts = Drafts(database)
        self._snapshots: WeakKeyDictionary[Attempt, Snapshot] = WeakKeyDictionary()
        self._described: tuple[Level, LevelRow] | None = None
        self._unreadable: set[str] = set()
        self._longest_row = range(0)

    @classmethod
    def open(cls, folder: Path | None = None) -> Self:
        return cls(FileDatabase((folder or file.home()).absolute() / file.NAME))

    def close(self) -> None:
        self._database.close()

    def take_messages(self) -> list[str]:
        """Sentences for the player, each given once. Cheap enough to call in every frame."""
        return self._database.take_messages()

    def has_unsaved(self) -> bool:
        """Whether closing now would lose something. It first tries once more to save."""
        return not self._database.flush(patience=0.5)

    def to_bytes(self) -> bytes | None:
        """None if some of what is stored cannot be read."""
        with self._database.lock:
            content = self._database.read(sqlite3.Connection.serialize)
            return content if self._database.is_whole else None

    def merge(self, content: bytes) -> Clashes:
        """Add what another store's `to_bytes` gave. This alone raises, if that is unreadable."""
        brought = Brought(content)
        clashes = self._database.read(brought.clashes)
        self._database.write(object(), brought.add_to)
        self._database.back_up()
        return clashes

    def save(self, attempt: Attempt) -> None:
        """Keep this as its level's one unfinished attempt, unless another copy has played on."""
        snapshot = self._snapshot(attempt)
        if snapshot.finished and attempt.position.won:
            return
        snapshot.finished = False
        key = snapshot.level.key
        with self._database.lock:
            has_moved = snapshot.update(attempt)
            if key in self._unreadable:
                # Damaged rows may still bear the right stamps, and would never be written over.
                self._unreadable.remove(key)
                self._database.write(("damaged", key), partial(attempts.drop, key=key))
                has_moved = True
            if has_moved:
                self._database.write(("attempt", key), snapshot.write)
                snapshot.is_stored = True
            else:
                # A game that is gone from the file was finished in another copy.
                may_begin = not snapshot.is_stored
                self._database.write(("amend", key), partial(snapshot.amend, may_begin=may_begin))
                snapshot.is_stored |= not self._database.is_holding

    def resume(self, level: Level, pulse: Pulse = unwatched) -> Attempt | None:
        """May run in any thread. It also does the slow part of a big level's first save."""
        try:
            return self._load(self._describe(level).key, level, pulse)
        except KnightmazeError as error:
            self._database.tell(str(error))
            return None

    def won_game(self, level: Level, pulse: Pulse = unwatched) -> Attempt | None:
        """The one that last finished this level. May run in any thread."""
        rows = self._database.read(partial(AttemptRows.read_won, key=self._describe(level).key))
        try:
            attempt = rows.replay(level, pulse) if rows else None
        except BAD_ROW:
            return None
        if attempt:
            self._snapshot(attempt).finished = True
        return attempt

    def last_won(self, keys: Iterable[str]) -> str:
        """Which of those levels has the newest `won_game`. Empty if none has one."""
        where, *values = of_levels(keys)
        query = f"SELECT level FROM wins WHERE {where} ORDER BY at DESC LIMIT 1"
        return "".join(self._select(str, query, *values))

    def unfinished(self, most: int = -1, keys: Iterable[str] | None = None) -> list[Saved]:
        """The one that was played last comes first. `keys` narrows this, and others, to levels."""

        def saved(key: str, summary: str, state: str, won_at: int | None) -> Saved:
            about, now = json.loads(summary), json.loads(state)
            title, kind, size = (str(about[name]) for name in ("title", "kind", "size"))
            moves, seconds = int(now["moves"]), duration(now["seconds"])
            is_last = now.get("at", 0) >= (won_at or 0)
            variant = str(about.get("variant", ""))
            return Saved(key, title, kind, variant, size, moves, seconds, is_last, self)

        where, *values = of_levels(keys)
        recent = self._select(
            saved,
            "SELECT level, summary, state, (SELECT max(at) FROM wins)"
            f" FROM attempts JOIN levels USING (level) WHERE {where}"
            """ AND state NOT LIKE '%"discarded"%' ORDER BY played DESC LIMIT ?""",
            *values,
            most,
        )
        return [each for each in recent if each.kind in KINDS and each.key not in self._unreadable]

    def latest(self) -> Saved | None:
        return next(iter(self.unfinished(len(self._unreadable) + 8)), None)

    def discard(self, key: str) -> None:
        """The game is offered no more, and opens as after a restart: its help is not forgotten."""
        query = (
            "UPDATE attempts SET state = json_set(state, '$.discarded', 1)"
            " WHERE level = ? AND json_valid(state)"
        )
        self._database.write(object(), statement(query, key))

    def finish(self, attempt: Attempt, result: Result | None) -> None:
        """Keep a won game in place of the unfinished one, with its result if that is a new one."""
        snapshot = self._snapshot(attempt)
        if snapshot.finished and (not result or result.seen):
            return
        key = snapshot.level.key
        changes: dict[Hashable, Change] = {}
        if result and result.seen:
            changes[object()] = statement("INSERT OR IGNORE INTO seen (level) VALUES (?)", key)
        elif result:
            changes[object()] = statement(
                f"INSERT OR IGNORE INTO results (level, id, {_RESULT}) VALUES (?, ?, ?, ?, ?, ?)",
                *(key, os.urandom(8).hex(), *_row(result)),
            )
        with self._database.lock:
            snapshot.update(attempt)
            snapshot.finished = True
            forget = partial(attempts.drop, key=key)
            changes |= {("won", key): snapshot.as_won(), ("amend", key): forget}
            self._database.write_together(changes | {("attempt", key): forget})
        self._database.back_up()

    def record(self, level: Level | str) -> Record:
        """The bests of a level, or of the level with this key. Empty if it was never finished."""
        key = level if isinstance(level, str) else level_key(level)
        results = self._select(_result, f"SELECT {_RESULT} FROM results WHERE level = ?", key)
        return Record(
            best=min((each for each in results if not each.assisted), key=_rank, default=None),
            best_assisted=min((each for each in results if each.assisted), key=_rank, default=None),
            stars=max((each.stars for each in results), default=0),
            finishes=len(results),
        )

    def stars(self, keys: Iterable[str] | None = None) -> dict[str, int]:
        """The most stars earned on each finished level, by its key."""
        found = ((result.stars, key) for key, result in self.results(keys))
        return {key: stars for stars, key in sorted(found)}

    def results(self, keys: Iterable[str] | None = None) -> list[tuple[str, Result]]:
        """Every finish, with its level's key."""
        where, *values = of_levels(keys)
        query = f"SELECT level, {_RESULT} FROM results WHERE {where}"
        return self._select(lambda key, *row: (str(key), _result(*row)), query, *values)

    def has_finished(self, times: int) -> bool:
        return len(self._select(int, "SELECT 1 FROM results LIMIT ?", times)) == times

    def seen(self, keys: Iterable[str] | None = None) -> set[str]:
        """The keys of the levels that the solver has finished, whether or not the player has."""
        where, *values = of_levels(keys)
        return set(self._select(str, f"SELECT level FROM seen WHERE {where}", *values))

    def finish_daily(self, day: date, kind: str, result: Result, *, is_late: bool = False) -> None:
        """The first result stands: a second try is made knowing the answer."""
        add = statement(
            f"INSERT OR IGNORE INTO {_DAILIES[is_late]} VALUES (?, ?, ?, ?, ?, ?)",
            *(day.isoformat(), kind, *_row(result)),
        )
        self._database.write(object(), add)
        self._database.back_up()

    def dailies(
        self, first: date = date.min, last: date = date.max, *, late: bool = False
    ) -> dict[tuple[date, str], Result]:
        """Those finished in time, which make streaks, or else those finished late."""
        return dict(
            self._select(
                lambda day, kind, *row: ((date.fromisoformat(day), kind), _result(*row)),
                f"SELECT date, kind, {_RESULT} FROM {_DAILIES[late]} WHERE date BETWEEN ? AND ?",
                *(first.isoformat(), last.isoformat()),
            )
        )

    def days_in_streaks(self) -> list[date]:
        return self._select(date.fromisoformat, "SELECT DISTINCT date FROM dailies")

    def streak(self, today: date) -> int:
        """Days in a row up to today. Today's puzzle, if still to do, does not break the streak."""
        query = "SELECT DISTINCT date FROM dailies WHERE date < ? ORDER BY date DESC"

        def lengthened(tables: sqlite3.Connection, row: range, before: str) -> range:
            for (text,) in tables.execute(query, [before]):
                with suppress(*BAD_ROW):
                    if (day := date.fromisoformat(text).toordinal()) < row.start - 1:
                        break
                    row = range(day, row.stop if row else day + 1)
                    # Dailies are never deleted, so days once found in a row need no second look.
                    if day in (known := self._longest_row):
                        first = date.fromordinal(known.start).isoformat()
                        return lengthened(tables, range(known.start, row.stop), first)
            return row

        none = range(today.toordinal(), today.toordinal())
        found = self._database.read(lambda tables: lengthened(tables, none, f"{today}T24:00"))
        self._longest_row = max(self._longest_row, found, key=len)
        return len(found)

    def settings(self) -> dict[str, Any]:
        query = "SELECT name, value FROM settings"
        return dict(self._select(lambda name, value: (name, json.loads(value)), query))

    def set_setting(self, name: str, value: object) -> None:
        """The value is anything that JSON can hold."""
        query = "REPLACE INTO settings (name, value) VALUES (?, ?)"
        self._database.write(("setting", name), statement(query, name, json.dumps(value)))

    def _describe(self, level: Level) -> LevelRow:
        described = self._described
        if described is None or described[0] is not level:
            described = self._described = level, LevelRow.of(level)
        return described[1]

    def _snapshot(self, attempt: Attempt) -> Snapshot:
        if attempt not in self._snapshots:
            self._snapshots[attempt] = Snapshot(self._describe(attempt.level))
        return self._snapshots[attempt]

    def _load(self, key: str, level: Level | None, pulse: Pulse) -> Attempt | None:
        rows = self._database.read(lambda connection: AttemptRows.read(connection, key))
        if rows is None:
            return None
        try:
            attempt = rows.replay(level or rows.level.level(pulse), pulse)
            snapshot = self._snapshot(attempt)
            snapshot.is_stored = True
            snapshot.update(attempt, pulse)
        except BAD_ROW:
            self._unreadable.add(key)
            raise KnightmazeError(
                tr("The saved game is damaged and cannot be continued.")
            ) from None
        return attempt


def _result(seconds: float, moves: int, assisted: int, tidy: int) -> Result:
    return Result(duration(seconds), int(moves), Assistance(assisted), bool(tidy))


def _row(result: Result) -> tuple[float, int, int, bool]:
    return result.seconds, result.moves, int(result.assisted), result.tidy


def _rank(result: Result) -> tuple[float, int]:
    return result.seconds, result.moves
