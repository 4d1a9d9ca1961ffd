"""Tables whose rows have keys that are the same on every device, so that they can be merged."""

import json
import sqlite3
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

from knightmaze.play.store import schema
from knightmaze.play.store.database import Change, Database, T

BAD_ROW = (ValueError, TypeError, LookupError, AttributeError, OverflowError)
"""What reading a damaged row can raise."""
LEVEL_AMONG = "level IN (SELECT value FROM json_each(?))"
"""A condition, whose value is a list of keys in JSON."""


def now() -> int:
    """In milliseconds since 1970."""
    return time.time_ns() // 1_000_000


def statement(query: str, *values: object) -> Change:
    return lambda connection: connection.execute(query, values)


def of_levels(keys: Iterable[str] | None) -> tuple[str, *tuple[str, ...]]:
    """A condition, and its values, that keeps to those levels' rows, or with None to all."""
    return ("true",) if keys is None else (LEVEL_AMONG, json.dumps([*keys]))


class Rows:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _add(self, table: str, **row: object) -> None:
        self._database.write(object(), statement(schema.insertion(table, [*row]), *row.values()))

    def _select(self, convert: Callable[..., T], query: str, *values: object) -> list[T]:
        """The rows of a query, converted. One bad row does not take the others with it."""

        def fetch(tables: sqlite3.Connection) -> list[Any]:
            return tables.execute(query, values).fetchall()

        converted = []
        for row in self._database.read(fetch):
            with suppress(*BAD_ROW):
                converted.append(convert(*row))
        return converted
