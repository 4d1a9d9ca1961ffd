"""The system's clipboard, files, threads and speaker, as the game asks for them."""

import ctypes
import io
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path
from typing import Any

import click
import platformdirs
from pyglet import media

from knightmaze.play.store import home
from knightmaze.ui.sounds import synthesise

_PATIENCE = 5
"""Seconds to wait for each piece of a long text."""


class DesktopClipboard:
    def __init__(self, window: Any) -> None:
        self._window = window

    def copy(self, text: str) -> None:
        self._window.set_clipboard_text(text)

    def paste(self, take: Callable[[str], object]) -> None:
        try:
            text = str(self._window.get_clipboard_text())
        except UnicodeDecodeError as error:
            text = error.object.decode(errors="replace")
        if not text and sys.platform == "linux":
            text = _in_pieces(self._window).decode(errors="replace")
        take(text)


def _in_pieces(window: Any) -> bytes:
    """X11 sends a long text piece by piece (the ICCCM's INCR), and pyglet gives up on it."""
    from pyglet.libs.x11 import xlib

    def offered() -> tuple[int, bytes]:
        data, size, kind = window.get_single_property(
            window._window, window._clipboard_atom, window._utf8_atom
        )
        piece = ctypes.string_at(data, size) if data else b""
        xlib.XFree(data)
        return kind, piece

    pieces: list[bytes] = []
    kind, piece = offered()
    if kind != window._incr_atom:
        return b""
    while True:
        # Deleting a piece asks for the next. An empty one is the last.
        xlib.XDeleteProperty(window._x_display, window._window, window._clipboard_atom)
        if pieces and not piece:
            xlib.XFlush(window._x_display)
            return b"".join(pieces)
        deadline = time.monotonic() + _PATIENCE
        while not (found := offered())[0]:
            if time.monotonic() > deadline:
                return b""
            time.sleep(0.001)
        pieces.append(piece := found[1])


class DesktopFiles:
    """No file is ever replaced."""

    def home(self) -> Path:
        return home()

    def fresh_path(self, stem: str, suffix: str) -> Path:
        from knightmaze.formats.paths import failure

        moved = os.environ.get("KNIGHTMAZE_HOME")
        folder = home() / "exports" if moved else platformdirs.user_documents_path() / "knightmaze"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise failure("create", folder, error) from None
        paths = (folder / f"{stem}-{number}{suffix}" for number in count(1))
        return next(path for path in paths if not os.path.lexists(path))

    def show(self, path: Path) -> None:
        click.launch(str(path))


class Threads:
    """They stand still while a frame is drawn."""

    def __init__(self) -> None:
        self._gate = threading.Event()
        self._gate.set()

    def start(self, run: Callable[[], None]) -> None:
        threading.Thread(target=run, name="job", daemon=True).start()

    def give_way(self) -> None:
        self._gate.wait()

    @contextmanager
    def paused(self) -> Iterator[None]:
        """Every OpenGL call gives up the interpreter, and a busy thread would keep it for 5 ms."""
        was_open = self._gate.is_set()
        self._gate.clear()
        try:
            yield
        finally:
            if was_open:
                self._gate.set()


@cache
def _source(sound: str) -> Any:
    return media.load("sound.wav", io.BytesIO(synthesise(sound)), streaming=False)


class DesktopSpeaker:
    def __init__(self) -> None:
        self._players: deque[Any] = deque()
        self._broken = False

    def play(self, sound: str, volume: float) -> None:
        if self._broken or not volume:
            return
        try:
            if len(self._players) >= 4:
                self._players.popleft().delete()
            player = media.Player()
            player.volume = volume
            player.queue(_source(sound))
            player.play()
            self._players.append(player)
        except Exception:
            # Each audio driver fails in its own way, and none is a reason to stop the game.
            self._broken = True

    def close(self) -> None:
        while self._players:
            self._players.pop().delete()
