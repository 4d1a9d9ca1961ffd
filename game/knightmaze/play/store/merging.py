"""Adding another copy's progress to ours. Nothing of ours is lost but a game that theirs is past.

Rows are matched by their primary keys, and ours stand, so a new table needs no word here.
"""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing, suppress
from typing import Any

from knightmaze.play.store import attempts, file, schema

Rows = list[tuple[Any, ...]]

_GAME_TABLES = "levels", "turns", "attempts"
"""Their rows go together, by the level in their first column."""
_OF_THE_DEVICE = "settings"


class Brought:
    def __init__(self, content: bytes) -> None:
        """From the bytes of a progress file."""
        with closing(file.from_bytes(content)) as theirs, closing(file.blank()) as model:
            self._columns = schema.columns(model)
            del self._columns[_OF_THE_DEVICE]
            rows = {
                name: theirs.execute(f"SELECT * FROM {name}").fetchall() for name in self._columns
            }
            self._order = [
                k for (k,) in theirs.execute("SELECT level FROM attempts ORDER BY played")
            ]
        self._games: dict[str, dict[str, Rows]] = defaultdict(lambda: defaultdict(list))
        for table in _GAME_TABLES:
            for row in rows.pop(table):
                self._games[row[0]][table].append(row)
        self._rows = rows
        self._result_ids = {result_id for _, result_id, *_ in rows["results"]}

    def add_to(self, ours: sqlite3.Connection) -> None:
        """A `Change`."""
        for key in self._order:
            with suppress(*attempts.BAD_ROW):
                self._add_game(ours, key)
        for table, rows in self._rows.items():
            ours.executemany(file.insertion(table, self._columns[table]), rows)

    def _add_game(self, ours: sqlite3.Connection, key: str) -> None:
        game = self._games[key]
        state = json.loads(game["attempts"][0][2])
        here = ours.execute("SELECT state FROM attempts WHERE level = ?", [key]).fetchone()
        finishes = ours.execute("SELECT id FROM results WHERE level = ?", [key])
        if not here and {each for (each,) in finishes} - self._result_ids:
            return  # It has been finished here since.
        if not game["levels"] or len(game["turns"]) != state["turns"]:
            return
        mine = json.loads(here[0]) if here else None
        if mine:
            mine["help_used"] = state["help_used"] = sorted(
                {*mine["help_used"], *state["help_used"]}
            )
            if (mine["seconds"], mine["turns"]) >= (state["seconds"], state["turns"]):
                ours.execute(
                    "UPDATE attempts SET state = ? WHERE level = ?", [json.dumps(mine), key]
                )
                return
        attempts.drop(ours, key)
        for table in ("levels", "turns"):
            ours.executemany(file.insertion(table, self._columns[table]), game[table])
        attempts.put_last(ours, key, state)
