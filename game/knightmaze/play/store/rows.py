"""Tables whose rows are only ever added, under keys that are the same on every device."""

from collections.abc import Callable
from typing import Any

from knightmaze.play.store.database import Database


class Rows:
    def __init__(self, database: Database, select: Callable[..., list[Any]]) -> None:
        self._database, self._select = database, select

    def _add(self, table: str, *row: object) -> None:
        query = f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})"
        self._database.write(object(), lambda connection: connection.execute(query, row))
