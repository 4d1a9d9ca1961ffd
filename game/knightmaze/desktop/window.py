"""The Arcade window: it passes its events to the shell, and draws the shell's frames."""

import sys
from pathlib import Path
from typing import Any

import arcade
import pyglet
from PIL import Image
from pyglet.image import ImageData
from pyglet.window import key, mouse

from knightmaze.desktop import display
from knightmaze.desktop.clipboard import DesktopClipboard
from knightmaze.desktop.files import DesktopFiles
from knightmaze.desktop.gamepad import Gamepad
from knightmaze.desktop.keyboard import is_azerty, key_name
from knightmaze.desktop.rasteriser import DesktopRasteriser, icon_image
from knightmaze.desktop.renderer import DesktopRenderer
from knightmaze.desktop.speaker import DesktopSpeaker
from knightmaze.desktop.threads import Threads
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.play.store import Store
from knightmaze.ui.draw.painting import Painting
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.host import Host
from knightmaze.ui.input.keys import Command
from knightmaze.ui.settings import LEAST_WINDOW, Settings
from knightmaze.ui.shell import Shell
from knightmaze.ui.widgets.text_field import Edit

_EDITS: dict[int, Edit] = {
    key.MOTION_LEFT: "left",
    key.MOTION_RIGHT: "right",
    key.MOTION_BEGINNING_OF_LINE: "home",
    key.MOTION_END_OF_LINE: "end",
    key.MOTION_BACKSPACE: "backspace",
    key.MOTION_DELETE: "delete",
}
_NEVER = 1e9
"""Seconds, for those of Arcade's timers that cannot be turned off."""


class GameWindow(arcade.Window):
    _ready = False

    def __init__(self) -> None:
        store = Store.open()
        settings = Settings(store)
        screen = pyglet.display.get_display().get_default_screen()
        width, height = display.fitted(settings.window_size, screen)
        # Multisampling costs ten times the frame on software OpenGL; the shaders smooth edges.
        super().__init__(
            width,
            height,
            "knightmaze",
            resizable=True,
            antialiasing=False,
            enable_polling=False,
            fixed_rate=_NEVER,
        )
        self.pace = 0.0
        """Seconds from one update to the next."""
        least = display.fitted(LEAST_WINDOW, screen)
        self.set_minimum_size(*(int(side * display.pixels_a_point(screen)) for side in least))
        self.set_icon(*map(_window_icon, (16, 32, 64)))
        self.azerty = is_azerty(self)
        self.languages = display.languages()
        self.threads = Threads()
        self.shell = Shell(
            Host(
                self,
                DesktopClipboard(self),
                self.threads,
                DesktopSpeaker(),
                store,
                DesktopFiles(),
                DesktopRasteriser(),
            )
        )
        self.app = self.shell.app
        self.gamepad = Gamepad(self._on_pad_press, self.shell.pad_up, self.shell.pad_lean)
        self._painting = Painting(DesktopRenderer(self.ctx))
        self._pointer: Point | None = None
        self._half_a_letter = ""
        self._ready = True
        if settings.full_screen:
            display.toggle_full_screen(self, (width, height))

    def _create(self) -> None:
        # Arcade's constructor does not pass this option on to pyglet.
        self._file_drops = True
        super()._create()

    def run(self, view: arcade.View | None = None) -> None:
        display.quit_by_closing(self)
        # With no interval, the loop that pyglet uses on Apple silicon wakes every 0.1 ms.
        pyglet.app.run(1 / 60 if sys.platform == "darwin" else None)

    def extent(self) -> tuple[float, float]:
        return self.get_size()

    def pixels(self) -> tuple[int, int]:
        width, height = self.get_framebuffer_size()
        return width, height

    def toggle_full_screen(self) -> None:
        self._remember_size()
        self.app.settings["full_screen"] = not display.is_full_screen(self)
        display.toggle_full_screen(self, display.fitted(self.app.settings.window_size, self.screen))
        # Later, since pyglet notes the key as held only after this handler returns.
        pyglet.clock.schedule_once(lambda _: self._forget_keys(), 0)

    def dispatch_event(self, *event: Any) -> None:
        if not self._ready:
            super().dispatch_event(*event)
            return
        try:
            super().dispatch_event(*event)
        except Exception as error:
            self.shell.recover(error)
        self._keep_pace()

    def _keep_pace(self) -> None:
        if self._ready and (pace := self.shell.pace) != self.pace:
            self.pace = pace
            self.set_update_rate(pace)

    def _point(self, x: float, y: float) -> Point:
        self._pointer = x, self.height - y
        return self._pointer

    def draw(self, dt: float) -> None:
        if self.shell.needs_drawing:
            with self.threads.paused():
                self.switch_to()
                self.on_draw()
                self.flip()

    def on_draw(self) -> None:
        self.shell.draw(self._painting.paint, self._painting.amend)

    def on_update(self, delta_time: float) -> None:
        # The shell keeps its own time: Arcade's loses some as the pace changes.
        self.shell.step()

    def _on_pad_press(self, command: Command) -> None:
        self.shell.pad_down(command)
        self._keep_pace()

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if name := key_name(symbol, modifiers, self.app.azerty):
            self.shell.key_down(name, symbol)
        if modifiers & key.MOD_COMMAND:
            # macOS sends no release while Cmd is down, even for a key that was pressed before it.
            self.shell.forget_keys()

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if not self.shell.is_down(symbol) and key_name(symbol, modifiers, self.app.azerty):
            # Shift has changed the key since its press: + comes up as =.
            self._forget_keys()
        self.shell.key_up(symbol)

    def on_text(self, text: str) -> None:
        # Windows sends an emoji as the two halves of its UTF-16.
        text, self._half_a_letter = self._half_a_letter + text, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            self._half_a_letter = text[-1]
        else:
            self.shell.type(text.encode("utf-16", "surrogatepass").decode("utf-16", "ignore"))

    def on_text_motion(self, motion: int) -> None:
        if motion in _EDITS:
            self.shell.edit(_EDITS[motion])

    def on_text_motion_select(self, motion: int) -> None:
        # Backspace with Shift still down from a capital comes this way.
        self.on_text_motion(motion)

    def on_mouse_motion(self, x: int, y: int, dx: int, dy: int) -> None:
        self.shell.hover(self._point(x, y))

    def on_mouse_leave(self, x: int, y: int) -> None:
        self._pointer = None
        self.shell.hover(None)

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> None:
        point = self._point(x, y)
        if button == mouse.LEFT:
            self.shell.press(point)

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        if button == mouse.LEFT:
            self.shell.release(self._point(x, y))

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, buttons: int, modifiers: int) -> None:
        before, point = self._pointer, self._point(x, y)
        if buttons & mouse.LEFT:
            self.shell.drag(point)
        elif before:
            # On a dense Mac screen dx and dy are in pixels, though x and y are not.
            self.shell.pan(point, (point[0] - before[0], point[1] - before[1]))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        # On a scaled Windows screen x and y are in pixels, for this event alone.
        self.shell.scroll(self._pointer or self._point(x, y), scroll_y)

    def on_file_drop(self, x: int, y: int, paths: list[str]) -> None:
        if paths:
            self.shell.open_file(*map(Path, paths))

    def on_resize(self, width: int, height: int) -> None:
        self.on_expose()

    def on_expose(self) -> None:
        if self._ready:
            self.shell.expose()

    def on_activate(self) -> None:
        if self._ready:
            self.azerty = is_azerty(self)
            self.shell.set_focus(True)

    def on_deactivate(self) -> None:
        if self._ready:
            self._forget_keys()
            self.shell.set_focus(False)

    def _forget_keys(self) -> None:
        """No release arrives for a key held as the focus goes, and X11 drops its next press."""
        self.shell.forget_keys()
        getattr(self, "pressed_keys", set()).clear()

    def _remember_size(self) -> None:
        # A copy that was never resized leaves alone what another copy has saved.
        if not display.is_full_screen(self) and self.get_size() != self.app.settings.window_size:
            self.app.settings["window"] = list(self.get_size())

    def quit(self) -> None:
        self.close()

    def on_close(self) -> None:
        # On macOS, closing the window may end the application, which asks it to close again.
        if self._ready:
            self.app.go.quit()
            self.shell.expose()

    def close(self) -> None:
        if self._ready:
            self._ready = False
            self._remember_size()
            self.shell.close()
            self.set_update_rate(_NEVER)
        super().close()


def _window_icon(size: int) -> ImageData:
    palette = PALETTES["dark"]
    image = Image.new("RGBA", (size, size), palette[Ink.ACCENT])
    image.putalpha(icon_image(Icon.TILE, size))
    inner = size * 3 // 4
    image.paste((*palette[Ink.PIECE], 255), (size // 8, size // 8), icon_image(Icon.KNIGHT, inner))
    return ImageData(size, size, "RGBA", image.tobytes(), -size * 4)
