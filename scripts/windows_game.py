"""For scripts/test-windows: plays a maze in the Windows build, with keys from xdotool."""

import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

_CORRIDOR = "#######\n#S   E#\n#######\n"
_PATIENCE = 120


def xdotool(*words: str) -> str:
    return subprocess.run(["xdotool", *words], capture_output=True, text=True).stdout.strip()


def play(python: str, home: Path) -> None:
    (home / "corridor.txt").write_text(_CORRIDOR)
    command = ["wine", python, "-m", "knightmaze", "play", f"Z:{home}/corridor.txt"]
    environment = os.environ | {"KNIGHTMAZE_HOME": f"Z:{home}"}
    pipes = subprocess.PIPE
    game = subprocess.Popen(command, env=environment, stdin=pipes, stdout=pipes, stderr=pipes)
    deadline = time.monotonic() + _PATIENCE
    try:
        while game.poll() is None and time.monotonic() < deadline:
            if window := xdotool("search", "--onlyvisible", "--name", "^knightmaze$"):
                xdotool("windowfocus", window, "mousemove", "--window", window, "20", "20")
                xdotool("click", "1", "key", "ctrl+q" if is_won(home) else "Right")
            time.sleep(1)
    finally:
        game.kill()
    if game.wait() or not is_won(home) or (home / "errors.log").exists():
        sys.exit(f"The game was not won and quit: {game.communicate(timeout=10)}")
    print("A maze was won in the window with real keys, and its result was saved.")


def is_won(home: Path) -> bool:
    # A copy, since SQLite's locks are not shared between Wine and Linux.
    with tempfile.TemporaryDirectory() as folder:
        for file in home.glob("progress.sqlite3*"):
            Path(folder, file.name).write_bytes(file.read_bytes())
        with closing(sqlite3.connect(Path(folder, "progress.sqlite3"))) as database:
            try:
                return bool(database.execute("SELECT 1 FROM results").fetchone())
            except sqlite3.Error:
                return False


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        play(sys.argv[1], Path(home))
