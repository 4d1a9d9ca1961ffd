"""Which rows of a database have changed, and making the same rows in a copy of it."""

import sqlite3
from collections.abc import Iterable
from typing import Any

from knightmaze.play.store import schema

Row = tuple[str, list[Any], list[Any] | None]
"""Its table, its primary key, and all its values, or None if it has been deleted."""

_EVENTS = {"INSERT": ["NEW"], "UPDATE": ["OLD", "NEW"], "DELETE": ["OLD"]}


class Journal:
    def __init__(self, tables: sqlite3.Connection) -> None:
        self._tables, self._keys = tables, schema.columns(tables, of_the_key=True)
        self._touched: dict[tuple[Any, ...], None] = {}
        self._is_watching = False

    def watch(self) -> None:
        """Call it before a change, outside any transaction."""
        if self._is_watching:
            return
        self._is_watching = True
        self._tables.create_function("touch", -1, lambda *key: self._touched.setdefault(key))
        for table, key in self._keys.items():
            for event, sides in _EVENTS.items():
                named = (", ".join(f"{side}.{name}" for name in key) for side in sides)
                calls = ", ".join(f"touch('{table}', {each})" for each in named)
                self._tables.execute(
                    f"CREATE TEMP TRIGGER {table}_{event} AFTER {event} ON {table}"
                    f" BEGIN SELECT {calls}; END"
                )

    def changed(self) -> list[Row]:
        """Since the last `forget`."""
        rows: list[Row] = []
        for table, *key in self._touched:
            found = self._tables.execute(f"SELECT * {self._picking(table)}", key).fetchone()
            rows.append((table, key, found and [*found]))
        return rows

    def forget(self) -> None:
        self._touched.clear()

    def replay(self, rows: Iterable[Row]) -> None:
        for table, key, values in rows:
            self._tables.execute(f"DELETE {self._picking(table)}", key)
            if values:
                marks = ", ".join("?" * len(values))
                self._tables.execute(f"INSERT INTO {table} VALUES ({marks})", values)

    def _picking(self, table: str) -> str:
        return f"FROM {table} WHERE " + " AND ".join(f"{name} IS ?" for name in self._keys[table])
