"""The player's saved progress, as the command line uses it."""

from collections.abc import Iterator
from contextlib import contextmanager

from knightmaze.cli.common import complain
from knightmaze.store import Store


@contextmanager
def open_saved() -> Iterator[Store]:
    store = Store.open()
    try:
        yield store
    finally:
        store.close()
        pass_on_messages(store)


def pass_on_messages(store: Store) -> None:
    for message in store.take_messages():
        complain(message)
