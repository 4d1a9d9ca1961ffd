"""The installed command in its own process, driven through the X server."""

import os
import subprocess
import sys
import time

import pytest

from knightmaze.formats.read import read_text
from knightmaze.play import codes
from knightmaze.play.store import Store
from tests.kinds.maze.window.test_view import HOOK

# Key positions, as X11 numbers them.
W, A, S, D, C, V, Q = "25", "38", "39", "40", "54", "55", "24"
CONTROL, M, M_ON_AZERTY = "37", "58", "47"


def eventually(answer):
    deadline = time.monotonic() + 60
    while not (found := answer()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.1)
    return found


@pytest.mark.parametrize("layout", ["us", "ru", "fr", "ara"])
def test_a_code_is_pasted_played_and_copied_on_any_layout(spare_display, home, layout):
    env = {**os.environ, "DISPLAY": spare_display}

    def run(*command):
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60).stdout

    def stored(question):
        store = Store.open(home)
        try:
            return question(store)
        finally:
            store.close()

    def hit(*positions):
        run("xdotool", "key", "--delay", "60", *positions)

    def control(position):
        run("xdotool", "keydown", CONTROL, "key", position, "keyup", CONTROL)

    def hears_mute():
        hit(M_ON_AZERTY if layout == "fr" else M)
        return "muted" in stored(Store.settings)

    def copy_until(wanted):
        control(C)
        return run("xclip", "-o", "-selection", "clipboard") == wanted

    # The server loads its test keyboard's own layout with the first key that it is sent.
    hit(CONTROL)
    run("setxkbmap", layout)
    assert layout in run("setxkbmap", "-query").split()
    code = codes.encode(read_text(HOOK))
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    xclip = ["xclip", "-selection", "clipboard"]
    subprocess.run(xclip, input=f"Try {code}".encode(), env=env, check=True, **quiet)
    game = subprocess.Popen([sys.executable, "-m", "knightmaze"], env=env)
    try:
        window = eventually(
            lambda: run("xdotool", "search", "--onlyvisible", "--name", "knightmaze")
        )
        run("xdotool", "windowfocus", "--sync", window.strip())
        # pyglet shows its window a moment before it asks for the keys.
        eventually(hears_mute)
        control(V)
        eventually(lambda: copy_until(code))
        hit(D, A, W, S)
        assert list(eventually(lambda: stored(Store.stars)).values()) == [2]
        control(A if layout == "fr" else Q)
        assert game.wait(60) == 0
    finally:
        game.kill()
