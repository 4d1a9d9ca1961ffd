import subprocess
import sys
from contextlib import ExitStack

import pytest

from knightmaze.play.store import Store, on_disk
from tests.play.store import games


@pytest.fixture
def launch(monkeypatch):
    """Opens the store as one more copy of the game would."""
    monkeypatch.setattr(on_disk, "RETRY_SECONDS", 0)
    with ExitStack() as stack:

        def open_store(folder=None):
            store = Store.open(folder)
            stack.callback(store.close)
            return store

        yield open_store


@pytest.fixture
def spawn():
    """Runs one of the programs in games.py."""
    with ExitStack() as stack:

        def start(program, number):
            command = [sys.executable, games.__file__, program.__name__, str(number)]
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            process = stack.enter_context(subprocess.Popen(command, text=True, **pipes))
            stack.callback(process.kill)
            return process

        yield start
