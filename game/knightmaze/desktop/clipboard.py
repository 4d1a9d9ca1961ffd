"""The system's clipboard, through pyglet."""

import ctypes
import sys
import time
from collections.abc import Callable
from typing import Any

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
