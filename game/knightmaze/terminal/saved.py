"""The player's saved progress, as the command line uses it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from knightmaze.play.store import Store, home
from knightmaze.play.store.file import NAME
from knightmaze.terminal.output import complain

K = TypeVar("K")
V = TypeVar("V")


@contextmanager
def open_saved() -> Iterator[Store]:
    store = Store.open()
    try:
        yield store
    finally:
        store.close()
        pass_on_messages(store)


def earned(read: Callable[[Store], dict[K, V]]) -> dict[K, V]:
    """What `read` finds. Merely looking makes no file where nothing has been saved."""
    if not os.path.lexists(home() / NAME):
        return {}
    with open_saved() as store:
        return read(store)


def pass_on_messages(store: Store) -> None:
    for message in store.take_messages():
        complain(message)
