"""The Arcade window: turns its events into the router's, and draws only when something changed."""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.image import ImageData
from pyglet.window import key, mouse

from knightmaze.desktop.gamepad import Gamepad
from knightmaze.desktop.keyboard import is_azerty, key_name
from knightmaze.desktop.renderer import Renderer
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.play.store import Store
from knightmaze.ui import crash, theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.atlas import Atlas, icon_image
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.keys import REPEATING, Command
from knightmaze.ui.router import Router
from knightmaze.ui.settings import Settings
from knightmaze.ui.widgets.text_field import Edit

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09
_PROGRESS_EVERY = 0.08
_RATE, _RESTING_RATE, _RESTS_AFTER = 1 / 60, 1 / 12, 0.2
_EDITS: dict[int, Edit] = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}


class GameWindow(arcade.Window):
    _ready = False

    def __init__(self) -> None:
        store = Store.open()
        settings = Settings(store)
        screen = arcade.get_display_size()
        width, height = map(min, settings.window_size, screen)
        # Multisampling costs ten times the frame on software OpenGL; the shaders smooth edges.
        super().__init__(
            width, height, "knightmaze", resizable=True, antialiasing=False, enable_polling=False
        )
        self.set_minimum_size(theme.LEAST_WIDTH, theme.LEAST_HEIGHT)
        self.set_icon(*map(_window_icon, (16, 32, 64)))
        self.azerty = is_azerty(self)
        self.app = App(self, store, settings)
        self.router = Router(self.app, self._new_canvas)
        self.gamepad = Gamepad(self._on_pad_press, self._let_go)
        self._renderer = Renderer(self.ctx)
        self._held: tuple[Command, object, float] | None = None
        self._keys_down: list[int] = []
        self._key_was_a_command = False
        self._drawn_at, self._rests = 0.0, False
        self.app.go.menu()
        self._ready = True
        if settings.full_screen:
            self.set_fullscreen(True)

    def _create(self) -> None:
        # Arcade's constructor does not pass this option on to pyglet.
        self._file_drops = True
        super()._create()

    def copy(self, text: str) -> None:
        self.set_clipboard_text(text)

    def pasted(self) -> str:
        try:
            return str(self.get_clipboard_text())
        except UnicodeDecodeError as error:
            return error.object.decode("utf-8", "replace")

    def toggle_full_screen(self) -> None:
        self._remember_size()
        self.app.settings["full_screen"] = not self.fullscreen
        self.set_fullscreen(not self.fullscreen)
        # Later, since pyglet notes the key as held only after this handler returns.
        pyglet.clock.schedule_once(lambda _: self._forget_keys(), 0)

    @contextlib.contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self._held = None
            crash.recover(self.app, error)
            self.router.changed()

    def dispatch_event(self, *event: Any) -> None:
        if not self._ready:
            super().dispatch_event(*event)
            return
        with self._guarded():
            super().dispatch_event(*event)
        self._set_pace(self._rests)

    def _units(self) -> float:
        return self.app.settings.scale_for(*self.get_size())

    def _new_canvas(self, atlas: Atlas) -> Canvas:
        pixels = self.get_framebuffer_size()
        return Canvas(atlas, self.app.palette, pixels, self._units() * pixels[0] / self.width)

    def _point(self, x: float, y: float) -> Point:
        return x / self._units(), (self.height - y) / self._units()

    def draw(self, dt: float) -> None:
        if self.router.needs_drawing:
            with self.app.jobs.paused():
                self.switch_to()
                with self._guarded():
                    self.on_draw()
                self.flip()

    def on_draw(self) -> None:
        self._renderer.render(self.router.kit.canvas)
        self.router.needs_drawing, self._drawn_at = False, time.monotonic()

    def on_update(self, delta_time: float) -> None:
        now = time.monotonic()
        if self._held and now >= self._held[2]:
            command, scene, _ = self._held
            self._held = (command, scene, now + REPEAT_EVERY) if scene is self.app.scene else None
            if self._held:
                self.router.command(command)
        busy = any(job.slow for job in self.app.jobs.running)
        if self.app.update(delta_time) or (busy and now - self._drawn_at > _PROGRESS_EVERY):
            self.router.changed()
        self._set_pace(now - self._drawn_at > _RESTS_AFTER and not self.app.jobs.running)

    def _set_pace(self, may_rest: bool) -> None:
        """A still screen looks for changes less often. Input wakes it at once."""
        rests = may_rest and not self._held and not self.router.needs_drawing
        if rests != self._rests and self._ready:
            self._rests = rests
            self.set_update_rate(_RESTING_RATE if rests else _RATE)

    def _hold(self, command: Command | None, scene: object) -> None:
        repeats = command is not None and command in REPEATING
        self._held = (
            (command, scene, time.monotonic() + REPEAT_AFTER) if command and repeats else None
        )

    def _let_go(self) -> None:
        self._held = None

    def _on_pad_press(self, command: Command) -> None:
        with self._guarded():
            self._hold(command, self.app.scene)
            self.router.command(command)
        self._set_pace(False)

    def on_key_press(self, symbol: int, modifiers: int) -> None:
        if name := key_name(symbol, modifiers, self.app.azerty):
            scene = self.app.scene
            self._keys_down = [*(each for each in self._keys_down if each != symbol), symbol]
            command = self.router.key(name)
            self._key_was_a_command = command is not None
            self._hold(command, scene)

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        self._key_was_a_command = False
        if symbol in self._keys_down:
            if symbol == self._keys_down[-1]:
                self._let_go()
            self._keys_down.remove(symbol)
        elif key_name(symbol, modifiers, self.app.azerty):
            # Shift has changed the key since its press: + comes up as =.
            self._forget_keys()

    def on_text(self, text: str) -> None:
        # The N that opened a screen must not be typed into that screen's field.
        if not self._key_was_a_command and text.isprintable() and (field := self.router.field):
            field.type(text)
            self.router.changed()

    def on_text_motion(self, motion: int) -> None:
        if motion in _EDITS and not self._key_was_a_command and (field := self.router.field):
            field.edit(_EDITS[motion])
            self.router.changed()

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.router.move(self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self.router.move(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.router.press(self._point(x, y))

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.router.release(self._point(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        if buttons & mouse.LEFT:
            self.router.drag(self._point(x, y))
        else:
            self.router.pan(self._point(x, y), (dx / self._units(), -dy / self._units()))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.router.scroll(self._point(x, y), scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.app.go.open_file(Path(paths[0]))
            self.router.changed()

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_expose(self) -> None:
        if self._ready:
            self.router.changed()

    def on_activate(self) -> None:
        if self._ready:
            self.app.has_focus, self.azerty = True, is_azerty(self)
            self.router.changed()

    def on_deactivate(self) -> None:
        if self._ready:
            self.app.has_focus = False
            self._forget_keys()
            self.app.scene.save()
            self.router.changed()

    def _forget_keys(self) -> None:
        """No release arrives for a key held as the focus goes, and X11 drops its next press."""
        self._held, self._key_was_a_command, self._keys_down = None, False, []
        getattr(self, "pressed_keys", set()).clear()

    def _remember_size(self) -> None:
        if not self.fullscreen:
            self.app.settings["window"] = list(self.get_size())

    def on_close(self) -> None:
        self.close()

    def close(self) -> None:
        if self._ready:
            self._ready = self.router.needs_drawing = False
            self._remember_size()
            self.app.close()
            pyglet.clock.unschedule(self._dispatch_frame)
        super().close()


def _window_icon(size: int) -> ImageData:
    palette = PALETTES["dark"]
    image = Image.new("RGBA", (size, size), palette[Ink.ACCENT])
    image.putalpha(icon_image(Icon.TILE, size))
    inner = size * 3 // 4
    image.paste((*palette[Ink.PIECE], 255), (size // 8, size // 8), icon_image(Icon.KNIGHT, inner))
    return ImageData(size, size, "RGBA", image.tobytes(), -size * 4)
