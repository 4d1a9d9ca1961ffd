import os
import subprocess
import sys
from contextlib import contextmanager

import pytest

from benchmarks.player import Player
from knightmaze.ui.crash import LOG_NAME


@contextmanager
def own_display():
    """Test processes that shared one would take each other's clipboard and focus."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture(scope="session")
def display():
    if sys.platform == "linux":
        # It ends when this process, its last client, does: Xlib exits if its server goes first.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1200x24", "-terminate"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        os.environ["DISPLAY"] = f":{int(server.stdout.readline())}"
        import pyglet

        yield pyglet.display.get_display()
    else:
        yield None


@pytest.fixture
def spare_display():
    if sys.platform != "linux":
        pytest.skip("real input is sent with xdotool, which needs X11")
    with own_display() as name:
        yield name


@pytest.fixture
def launch(display, home):
    """Starts the game, as often as asked. Any error that the window caught fails the test."""
    players = []

    def start(size=None):
        players.append(Player(size))
        return players[-1]

    yield start
    for each in players:
        each.quit()
    log = home / LOG_NAME
    assert not log.exists(), log.read_text()


@pytest.fixture
def player(launch):
    return launch((800, 600))
