"""The contract of a database, be it on disk or in memory."""

import sqlite3
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from typing import TypeVar

T = TypeVar("T")
BACKUP_SECONDS = 120.0
"""The most play that the backup may lack. It is also renewed at each finish and at closing."""

Change = Callable[[sqlite3.Connection], object]
"""Making a change twice must do what making it once does."""


class Database(ABC):
    """What a store asks of wherever its tables are kept."""

    def __init__(self) -> None:
        import threading  # Only once there is a database: ui/ imports without it.

        self.lock = threading.RLock()
        self._messages: list[str] = []

    @property
    @abstractmethod
    def is_holding(self) -> bool:
        """Whether some change could not be saved yet."""

    @property
    @abstractmethod
    def is_whole(self) -> bool:
        """Whether reading sees all that has been stored."""

    @abstractmethod
    def read(self, query: Callable[[sqlite3.Connection], T]) -> T: ...

    @abstractmethod
    def write_together(self, changes: dict[Hashable, Change]) -> None: ...

    def write(self, subject: Hashable, change: Change) -> None:
        """Make a change, in place of any held change to the same subject."""
        self.write_together({subject: change})

    def tell(self, message: str) -> None:
        with self.lock:
            self._messages.append(message)

    def take_messages(self) -> list[str]:
        messages, self._messages = self._messages, []
        return messages

    def flush(self, patience: float) -> bool:
        return not self.is_holding

    def back_up(self) -> None:  # noqa: B027
        """Something worth keeping twice has been written."""

    def close(self) -> None:  # noqa: B027
        """Nothing more will be asked."""


def make(connection: sqlite3.Connection, *changes: Change) -> None:
    with connection:
        connection.execute("BEGIN")
        for change in changes:
            change(connection)
