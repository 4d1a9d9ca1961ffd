import subprocess
import sys

import arcade  # noqa: F401 (before pyglet, as in the game: under Wine the other order fails)
import pytest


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
