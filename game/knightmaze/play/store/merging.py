"""Adding another copy's progress to ours. Nothing of ours is lost but a game that theirs is past.

Rows are matched by their primary keys, as `schema.insertion` says, so a new table needs no word
here.
"""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from typing import Any, NamedTuple

from knightmaze.play.store import attempts, file, schema
from knightmaze.play.store.rows import BAD_ROW

Table = list[tuple[Any, ...]]
State = dict[str, Any]
_GAME_TABLES = "levels", "turns", "attempts"
"""Their rows go together, by the level in their first column."""
_OF_THE_DEVICE = "settings"


class Clashes(NamedTuple):
    """The keys of the levels on which both sides had played a different game."""

    replaced: list[str]
    """Theirs was played later."""
    kept: list[str]


class Brought:
    def __init__(self, content: bytes) -> None:
        """From the bytes of a progress file."""
        with closing(file.from_bytes(content)) as theirs, closing(file.blank()) as model:
            self._columns = schema.columns(model)
            del self._columns[_OF_THE_DEVICE]
            rows = {
                name: theirs.execute(f"SELECT * FROM {name}").fetchall() for name in self._columns
            }
            self._states = dict(whole_games(theirs))
        self._games: dict[str, dict[str, Table]] = defaultdict(lambda: defaultdict(list))
        for table in _GAME_TABLES:
            for row in rows.pop(table):
                self._games[row[0]][table].append(row)
        self._rows = rows
        self._results = {(key, result_id) for key, result_id, *_ in rows["results"]}

    def clashes(self, ours: sqlite3.Connection) -> Clashes:
        """What `add_to` would do."""
        found, here = Clashes([], []), dict(whole_games(ours))
        for key, state in self._states.items():
            mine = here.get(key)
            if mine and _place(mine) != _place(state):
                (found.replaced if self._is_later(ours, key, mine) else found.kept).append(key)
        return found

    def add_to(self, ours: sqlite3.Connection) -> None:
        """A `Change`."""
        here = dict(whole_games(ours))
        for key in self._states:
            with suppress(*BAD_ROW):
                self._add_game(ours, key, here.get(key))
        for table, rows in self._rows.items():
            for row in rows:
                with suppress(sqlite3.IntegrityError):
                    ours.execute(schema.insertion(table, self._columns[table]), row)
        by_time = sorted(whole_games(ours), key=lambda game: game[1]["at"])
        for number, (key, _) in enumerate(by_time):
            ours.execute("UPDATE attempts SET played = ? WHERE level = ?", [number, key])

    def _add_game(self, ours: sqlite3.Connection, key: str, mine: State | None) -> None:
        theirs, won_at = self._states[key], attempts.won_at(ours, key)
        if not mine and won_at > theirs["at"]:
            return
        is_taken = not mine or self._is_later(ours, key, mine)
        stays, goes = (theirs, mine) if is_taken or not mine else (mine, theirs)
        won_at = max([won_at, *(at for level, at, _ in self._rows["wins"] if level == key)])
        # Help is remembered until the level is finished, on whichever device it was taken.
        if goes and goes["at"] >= won_at and not self._was_finished_since(ours, key, goes):
            stays = {**stays, "help_used": sorted({*stays["help_used"], *goes["help_used"]})}
        if is_taken:
            attempts.drop(ours, key)
            for table in ("levels", "turns"):
                rows = self._games[key][table]
                ours.executemany(schema.insertion(table, self._columns[table]), rows)
        attempts.put_last(ours, key, {name: stays[name] for name in stays if name != "stamp"})

    def _is_later(self, ours: sqlite3.Connection, key: str, mine: State) -> bool:
        def rank(state: State) -> tuple[object, ...]:
            has_moves = state["turns"] > 0 and not state.get("discarded")
            is_current = not self._was_finished_since(ours, key, state)
            return has_moves, state["at"], is_current, state["seconds"], _place(state)

        return rank(self._states[key]) > rank(mine)

    def _was_finished_since(self, ours: sqlite3.Connection, key: str, state: State) -> bool:
        """Releases 1 and 2 kept no times. A finish that a game's side lacks suggests as much."""
        here = set(ours.execute("SELECT level, id FROM results WHERE level = ?", [key]))
        there = {result for result in self._results if result[0] == key}
        return not state["at"] and bool(
            here - there if state is self._states[key] else there - here
        )


def whole_games(tables: sqlite3.Connection) -> list[tuple[str, State]]:
    """In the order of play. Each state gets the `stamp` of its last turn."""
    found = []
    for key, text, turns, stamp in tables.execute(
        "SELECT level, state, (SELECT count(*) FROM turns WHERE level = attempts.level),"
        " (SELECT hex(stamp) FROM turns WHERE level = attempts.level ORDER BY number DESC)"
        " FROM attempts JOIN levels USING (level) ORDER BY played"
    ):
        with suppress(*BAD_ROW):
            state = json.loads(text)
            state |= {"at": int(state.get("at", 0)), "cursor": int(state["cursor"])}
            if state["turns"] == turns:
                found.append((key, state | {"stamp": stamp or ""}))
    return found


def _place(state: State) -> tuple[str, int]:
    return state["stamp"], state["cursor"]
