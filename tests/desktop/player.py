"""Plays the real window by sending it pyglet's events. The benchmarks and pictures use it too."""

import sys
from typing import Any

import arcade
from PIL import Image
from pyglet.window import key, mouse

from knightmaze.desktop.launch import new_window
from knightmaze.ui.draw.rect import Point
from tests.ui.player import Player

_SYMBOLS = {"Enter": key.RETURN, "Esc": key.ESCAPE, "+": key.PLUS, "-": key.MINUS}
_MODIFIERS = {"Ctrl": key.MOD_CTRL, "Shift": key.MOD_SHIFT}
_MOTIONS = {
    key.BACKSPACE: key.MOTION_BACKSPACE,
    key.LEFT: key.MOTION_LEFT,
    key.RIGHT: key.MOTION_RIGHT,
}
_POINTING = {
    "hover": ("on_mouse_motion", 0, 0),
    "press": ("on_mouse_press", mouse.LEFT, 0),
    "drag": ("on_mouse_drag", 0, 0, mouse.LEFT, 0),
    "release": ("on_mouse_release", mouse.LEFT, 0),
}


def _symbol_and_modifiers(name: str) -> tuple[int, int]:
    *held, last = name.split("+") if len(name) > 1 else [name]
    symbol = _SYMBOLS.get(last) or getattr(key, "_" * last.isdigit() + last.upper())
    return symbol, sum(_MODIFIERS[each] for each in held)


class WindowPlayer(Player):
    def _new_host(self) -> Any:
        self.window = new_window()
        # As under `run`, events go straight to the window's handlers and its guard.
        self.window._enable_event_queue = False
        self._hear_the_display_out()
        return self.window

    def _hear_the_display_out(self) -> None:
        """A busy X server reports an old size, or the pointer leaving, in the middle of a test."""
        if sys.platform == "linux":
            from pyglet.libs.x11 import xlib

            xlib.XSync(self.window.display._display, False)
        self.window.dispatch_events()

    def send(self, *event: Any) -> None:
        self.window.switch_to()
        self.window.dispatch_event(*event)
        self.window.dispatch_events()

    def in_window(self, point: Point) -> Point:
        scale = self.window.width / self.kit.canvas.bounds.width
        return point[0] * scale, self.window.height - point[1] * scale

    def tick(self, seconds: float) -> None:
        self.window.switch_to()
        self.shell.tick(seconds)
        self.window.dispatch_events()

    def draw(self) -> None:
        self.window.draw(0)

    def resize(self, width: int, height: int) -> None:
        self.window.set_size(width, height)
        self._hear_the_display_out()
        self.send("on_resize", width, height)
        # What is drawn on keeps its old size until the buffers have been swapped.
        self.window.flip()

    def set_focus(self, has_focus: bool) -> None:
        self.send("on_activate" if has_focus else "on_deactivate")

    def hold(self, name: str) -> None:
        symbol, modifiers = _symbol_and_modifiers(name)
        self.send("on_key_press", symbol, modifiers)
        if symbol in _MOTIONS:
            self.send("on_text_motion", _MOTIONS[symbol])
        elif len(name) == 1:
            self.send("on_text", name.lower())

    def let_go(self, name: str) -> None:
        self.send("on_key_release", *_symbol_and_modifiers(name))

    def write(self, text: str) -> None:
        self.send("on_text", text)

    def point(self, deed: str, point: Point) -> None:
        event, *rest = _POINTING[deed]
        self.send(event, *self.in_window(point), *rest)

    def pan(self, point: Point, by: Point) -> None:
        self.send("on_mouse_press", *self.in_window(point), mouse.RIGHT, 0)
        target = self.in_window((point[0] + by[0], point[1] + by[1]))
        self.send("on_mouse_drag", *target, 0, 0, mouse.RIGHT, 0)

    def scroll(self, point: Point, notches: float) -> None:
        self.point("hover", point)
        self.send("on_mouse_scroll", *self.in_window(point), 0, notches)

    def drop(self, path: Any) -> None:
        self.send("on_file_drop", 5, 5, [str(path)])

    def screenshot(self) -> Image.Image:
        self.window.switch_to()
        self.window.on_draw()
        arcade.set_window(self.window)
        return arcade.get_image().convert("RGB")
