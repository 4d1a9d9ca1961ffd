"""Plays the real window by sending it the events that a keyboard and a mouse would.

The window tests, the benchmarks and the README's pictures all use it.
"""

import time
from collections.abc import Callable
from typing import Any

import arcade
from PIL import Image
from pyglet.window import key, mouse

from knightmaze.core.level import Level
from knightmaze.desktop.launch import new_window
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.widgets.control import Control

FRAME = 1 / 60
_PATIENCE = 120
_SYMBOLS = {"Enter": key.RETURN, "Esc": key.ESCAPE, "+": key.PLUS, "-": key.MINUS}
_MODIFIERS = {"Ctrl": key.MOD_CTRL, "Shift": key.MOD_SHIFT}
_MOTIONS = {
    "Backspace": key.MOTION_BACKSPACE,
    "Left": key.MOTION_LEFT,
    "Right": key.MOTION_RIGHT,
}


class Player:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.window = new_window()
        # As under `run`, events go straight to the window's handlers and its guard.
        self.window._enable_event_queue = False
        self.app = self.window.app
        if size:
            self.resize(*size)
        self.settle()

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def scene_name(self) -> str:
        return type(self.app.scene).__name__

    def send(self, *event: Any) -> None:
        self.window.switch_to()
        self.window.dispatch_event(*event)
        self.window.dispatch_events()

    def frame(self, seconds: float = FRAME) -> None:
        self.send("on_update", seconds)
        self.window.draw(seconds)

    def settle(self) -> None:
        """Wait for all background work, with the game's clock standing still."""
        self.send("on_update", 0)
        self.wait_until(lambda: not self.app.jobs.running, 0)
        self.send("on_update", 0)

    def wait_until(self, is_done: Callable[[], object], seconds_a_frame: float = 0.1) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting in {self.scene_name}, which shows {self.text}")
            for job in self.app.jobs.running[:1]:
                job.thread.join(0.01)
            self.send("on_update", seconds_a_frame)

    def resize(self, width: int, height: int) -> None:
        self.window.set_size(width, height)
        self.send("on_resize", width, height)

    def open(self, level: Level) -> None:
        self.app.go.play(level)
        self.settle()

    def tap(self, name: str) -> None:
        """One key, such as "H", "Left" or "Ctrl+V", without waiting for what it starts."""
        *held, last = name.split("+") if len(name) > 1 else [name]
        modifiers = sum(_MODIFIERS[each] for each in held)
        symbol = _SYMBOLS.get(last) or getattr(key, "_" * last.isdigit() + last.upper())
        self.send("on_key_press", symbol, modifiers)
        if last in _MOTIONS:
            self.send("on_text_motion", _MOTIONS[last])
        elif len(last) == 1 and not held:
            self.send("on_text", last.lower())
        self.send("on_key_release", symbol, modifiers)

    def press(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self.settle()

    def type(self, text: str) -> None:
        self.send("on_text", text)
        self.settle()

    def paste(self, text: str) -> None:
        self.window.set_clipboard_text(text)
        self.press("Ctrl+V")

    def in_window(self, point: Point) -> Point:
        scale = self.window.width / self.window.router.kit.canvas.bounds.width
        return point[0] * scale, self.window.height - point[1] * scale

    def drag(self, *points: Point) -> None:
        """Press at the first point and let go at the last. Points are in layout units."""
        first, *rest = map(self.in_window, points)
        self.send("on_mouse_motion", *first, 0, 0)
        self.send("on_mouse_press", *first, mouse.LEFT, 0)
        for point in rest:
            self.send("on_mouse_drag", *point, 0, 0, mouse.LEFT, 0)
        self.send("on_mouse_release", *(first, *rest)[-1], mouse.LEFT, 0)

    def control(self, name: str) -> Control:
        controls = {control.name: control for control in self.window.router.kit.controls}
        if name not in controls:
            raise LookupError(f"{self.scene_name} has no {name!r}, only {list(controls)}")
        return controls[name]

    def click(self, *targets: str | Point) -> None:
        for target in targets:
            self.drag(self.control(target).rect.centre if isinstance(target, str) else target)
            self.settle()

    def centre(self, cell: int) -> Point:
        """Where a cell of the game in play is on the screen."""
        self.control("Board")
        point: Point = self.scene.game.stage.placement.centre(cell)
        return point

    def click_cells(self, *cells: int) -> None:
        for cell in cells:
            self.click(self.centre(cell))

    @property
    def text(self) -> str:
        """Everything that can be read on the screen."""
        written = self.window.router.kit.canvas.written
        return " ".join([*(each.text for each in written), self.app.toast])

    def screenshot(self) -> Image.Image:
        self.window.switch_to()
        self.window.on_draw()
        arcade.set_window(self.window)
        return arcade.get_image().convert("RGB")

    def quit(self) -> None:
        if not self.window.closed:
            self.window.close()
