import subprocess
import sys

import pytest

from knightmaze.ui.crash import LOG_NAME
from tests.ui.player import Player


@pytest.fixture
def spare_display():
    """One whose keyboard layout and focus a test may change."""
    if sys.platform != "linux":
        pytest.skip("real input is sent with xdotool, which needs X11")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture
def launch(home):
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
