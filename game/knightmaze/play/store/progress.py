"""What the game asks of its store. No method raises over the state of the disk."""

import datetime
import json
import os
import sqlite3
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, Self, TypeVar
from weakref import WeakKeyDictionary

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.table import KINDS
from knightmaze.language import tr
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.scoring import Result
from knightmaze.play.store import attempts, file
from knightmaze.play.store.attempts import BAD_ROW, AttemptRows, LevelRow, Snapshot, duration
from knightmaze.play.store.database import Change, Database
from knightmaze.play.store.history import History
from knightmaze.play.store.merging import Brought
from knightmaze.play.store.on_disk import FileDatabase
from knightmaze.play.store.training import Training

T = TypeVar("T")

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
    is_new_best: bool = False
    """From `finish` only: whether that result is the first or the best of its sort."""


@dataclass(frozen=True)
class Saved:
    """An unfinished attempt, described without loading it."""

    key: str
    title: str
    kind: str
    size: str
    code: str
    """Empty if too long to show."""
    moves: int
    seconds: float
    _store: "Store" = field(repr=False, compare=False)

    def load(self, pulse: Pulse = unwatched) -> Attempt:
        """May run in any thread. Raises KnightmazeError if the attempt is gone or damaged."""
        attempt = self._store._load(self.key, None, pulse)
        if attempt is None:
            raise KnightmazeError(tr("That game has been finished in another window."))
        return attempt


class Store:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.training = Training(database, self._select)
        self.history = History(database, self._select)
        self._snapshots: WeakKeyDictionary[Attempt, Snapshot] = WeakKeyDictionary()
        self._described: tuple[Level, LevelRow] | None = None
        self._unreadable: set[str] = set()
        self._known_drafts: dict[str, str | None] = {}
        """As this copy of the game last read or wrote them."""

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

    def to_bytes(self) -> bytes:
        return self._database.read(sqlite3.Connection.serialize)

    def merge(self, content: bytes) -> None:
        """Add what another store's `to_bytes` gave. This alone raises, if that is unreadable."""
        self._database.write(object(), Brought(content).add_to)
        self._database.back_up()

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

    def latest(self) -> Saved | None:
        """The unfinished attempt that was played last."""

        def saved(key: str, summary: str, state: str) -> Saved:
            about, now = json.loads(summary), json.loads(state)
            words = (str(about[name]) for name in ("title", "kind", "size", "code"))
            title, kind, size, code = words
            moves, seconds = int(now["moves"]), duration(now["seconds"])
            return Saved(key, title, kind, size, code, moves, seconds, self)

        recent = self._select(
            saved,
            "SELECT level, summary, state FROM attempts JOIN levels USING (level)"
            " ORDER BY played DESC LIMIT ?",
            len(self._unreadable) + 8,
        )
        playable = (each for each in recent if each.kind in KINDS)
        return next((each for each in playable if each.key not in self._unreadable), None)

    def finish(self, attempt: Attempt, result: Result) -> Record:
        """Record a result in place of the saved attempt."""
        snapshot = self._snapshot(attempt)
        snapshot.finished = True
        key, result_id = snapshot.level.key, os.urandom(8).hex()
        earlier = self._results(key)
        add = _statement(
            f"INSERT OR IGNORE INTO results (level, id, {_RESULT}) VALUES (?, ?, ?, ?, ?, ?)",
            *(key, result_id, *_row(result)),
        )
        if result.seen:
            add = _statement("INSERT OR IGNORE INTO seen (level) VALUES (?)", key)
        forget = partial(attempts.drop, key=key)
        self._database.write_together(
            {result_id: add, ("amend", key): forget, ("attempt", key): forget}
        )
        self._database.back_up()
        if result.seen:
            return _record(earlier)
        rivals = (each for each in earlier if each.assisted == result.assisted)
        return _record([*earlier, result], all(_rank(result) < _rank(each) for each in rivals))

    def record(self, level: Level | str) -> Record:
        """The bests of a level, or of the level with this key. Empty if it was never finished."""
        return _record(self._results(level if isinstance(level, str) else level_key(level)))

    def stars(self) -> dict[str, int]:
        """The most stars earned on each finished level, by its key."""
        found = ((result.stars, key) for key, result in self.results())
        return {key: stars for stars, key in sorted(found)}

    def results(self) -> list[tuple[str, Result]]:
        """Every finish, with its level's key."""
        query = f"SELECT level, {_RESULT} FROM results"
        return self._select(lambda key, *row: (str(key), _result(*row)), query)

    def seen(self) -> set[str]:
        """The keys of the levels that the solver has finished, whether or not the player has."""
        return set(self._select(str, "SELECT level FROM seen"))

    def finish_daily(
        self, date: datetime.date, kind: str, result: Result, *, is_late: bool = False
    ) -> None:
        """The first result stands: a second try is made knowing the answer."""
        add = _statement(
            f"INSERT OR IGNORE INTO {_DAILIES[is_late]} VALUES (?, ?, ?, ?, ?, ?)",
            *(date.isoformat(), kind, *_row(result)),
        )
        self._database.write(object(), add)
        self._database.back_up()

    def dailies(self, *, late: bool = False) -> dict[tuple[datetime.date, str], Result]:
        """Those finished in time, which make streaks, or else those finished late."""
        return dict(
            self._select(
                lambda date, kind, *row: ((datetime.date.fromisoformat(date), kind), _result(*row)),
                f"SELECT date, kind, {_RESULT} FROM {_DAILIES[late]}",
            )
        )

    def settings(self) -> dict[str, Any]:
        query = "SELECT name, value FROM settings"
        return dict(self._select(lambda name, value: (name, json.loads(value)), query))

    def set_setting(self, name: str, value: object) -> None:
        """The value is anything that JSON can hold."""
        query = "REPLACE INTO settings (name, value) VALUES (?, ?)"
        self._database.write(("setting", name), _statement(query, name, json.dumps(value)))

    def draft(self, name: str) -> str | None:
        found = self._select(json.loads, "SELECT value FROM drafts WHERE name = ?", name)
        text = self._known_drafts[name] = str(found[0]) if found else None
        return text

    def set_draft(self, name: str, text: str | None) -> None:
        """Keep unsaved work, or with None forget it. Another copy's draft is not forgotten."""
        known = self._known_drafts.get(name)
        if text == known:
            return
        self._known_drafts[name] = text
        if text is None:
            query = "DELETE FROM drafts WHERE name = ? AND value = ?"
            self._database.write(("no draft", name), _statement(query, name, json.dumps(known)))
        else:
            query = "REPLACE INTO drafts (name, value) VALUES (?, ?)"
            self._database.write(("draft", name), _statement(query, name, json.dumps(text)))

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

    def _results(self, key: str) -> list[Result]:
        return self._select(_result, f"SELECT {_RESULT} FROM results WHERE level = ?", key)

    def _select(self, convert: Callable[..., T], query: str, *values: object) -> list[T]:
        """The rows of a query, converted. One bad row does not take the others with it."""
        converted = []
        for row in self._database.read(lambda tables: tables.execute(query, values).fetchall()):
            with suppress(*BAD_ROW):
                converted.append(convert(*row))
        return converted


def _statement(query: str, *values: object) -> Change:
    return lambda connection: connection.execute(query, values)


def _result(seconds: float, moves: int, assisted: int, tidy: int) -> Result:
    return Result(duration(seconds), int(moves), bool(assisted), bool(tidy))


def _row(result: Result) -> tuple[float, int, bool, bool]:
    return result.seconds, result.moves, result.assisted, result.tidy


def _rank(result: Result) -> tuple[float, int]:
    return result.seconds, result.moves


def _record(results: Sequence[Result], is_new_best: bool = False) -> Record:
    return Record(
        best=min((each for each in results if not each.assisted), key=_rank, default=None),
        best_assisted=min((each for each in results if each.assisted), key=_rank, default=None),
        stars=max((each.stars for each in results), default=0),
        finishes=len(results),
        is_new_best=is_new_best,
    )
