"""Plays the game as a keyboard and a mouse would, on a host with no display.

`tests.desktop.player` does the same in the real window. Points are in layout units.
"""

import threading
import time
from collections.abc import Callable
from typing import Any

from knightmaze.core.level import Level
from knightmaze.kinds import register_kinds
from knightmaze.language import tr
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.input import slips
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit
from tests.ui.fake_host import FakeHost

register_kinds()

FRAME = 1 / 60
_PATIENCE = 120
_EDITS = {"Backspace": "backspace", "Left": "left", "Right": "right"}


class Player:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        self.host = self._new_host()
        self.shell, self.app = self.host.shell, self.host.shell.app
        if size:
            self.resize(*size)
        self.settle()

    # The events, which each host receives in its own way.

    def _new_host(self) -> Any:
        return FakeHost()

    def tick(self, seconds: float) -> None:
        self.shell.tick(seconds)

    def draw(self) -> None:
        self.shell.draw(lambda canvas: canvas.atlas.pending.clear())

    def resize(self, width: int, height: int) -> None:
        self.host.size = width, height
        self.shell.expose()

    def set_focus(self, has_focus: bool) -> None:
        self.shell.set_focus(has_focus)

    def hold(self, name: str) -> None:
        """One key, such as "H", "Left" or "Ctrl+V"."""
        self.shell.key_down(name, name)
        if (last := name.rpartition("+")[2]) in _EDITS:
            self.shell.edit(_EDITS[last])
        elif len(name) == 1:
            self.shell.type(name.lower())

    def let_go(self, name: str) -> None:
        self.shell.key_up(name)

    def write(self, text: str) -> None:
        self.shell.type(text)

    def point(self, deed: str, point: Point) -> None:
        """`deed` is hover, press, drag or release."""
        getattr(self.shell, deed)(self.on_screen(point))

    def pan(self, point: Point, by: Point) -> None:
        self.shell.pan(self.on_screen(point), self.on_screen(by))

    def scroll(self, point: Point, notches: float) -> None:
        self.shell.scroll(self.on_screen(point), notches)

    def drop(self, path: Any) -> None:
        self.shell.open_file(path)

    # What a player does with them.

    def frame(self, seconds: float = FRAME) -> None:
        self.tick(seconds)
        if self.shell.needs_drawing:
            self.draw()

    def settle(self) -> None:
        """Wait for all background work, with the game's clock standing still."""
        self.tick(0)
        self.wait_until(lambda: not (self.app.jobs.running or self.scene.is_waiting), 0)
        self.tick(0)

    @property
    def working(self) -> list[threading.Thread]:
        """The threads of the jobs that have not returned, the newest last."""
        return [each for each in threading.enumerate() if each.name == "job"]

    def let_work(self, seconds: float) -> None:
        if self.app.jobs.running:
            for thread in self.working[-1:]:
                thread.join(seconds)

    def wait_until(self, is_done: Callable[[], object], seconds_a_frame: float = 0.1) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not is_done():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Still waiting in {self.scene_name}, which shows {self.text}")
            self.let_work(0.01)
            self.tick(seconds_a_frame)

    def open(self, level: Level) -> None:
        self.app.go.play(level)
        self.settle()

    def look(self) -> None:
        """Take in the screen, as a player does before a press. The game's clock stands still."""
        self.shell.router.guard.wait(2 * slips.SECONDS)
        self.shell.router.guard.forget()

    def tap(self, name: str) -> None:
        """One key, without waiting for what it starts."""
        self.look()
        self.hold(name)
        self.let_go(name)

    def press(self, *names: str) -> None:
        for name in names:
            self.tap(name)
            self.settle()

    def type(self, text: str) -> None:
        self.write(text)
        self.settle()

    def copy(self, text: str) -> None:
        self.app.host.clipboard.copy(text)

    def paste(self, text: str) -> None:
        self.copy(text)
        self.press("Ctrl+V")

    def drag(self, *points: Point) -> None:
        """Press at the first point and let go at the last."""
        self.look()
        self.point("hover", points[0])
        self.point("press", points[0])
        for point in points[1:]:
            self.point("drag", point)
        self.point("release", points[-1])

    def click(self, *targets: str | Point) -> None:
        for target in targets:
            self.drag(self.reach(target).rect.centre if isinstance(target, str) else target)
            self.settle()

    def reach(self, name: str) -> Control:
        """Turn the wheel until a control is in view."""
        while not (control := self.control(name)).holds(control.rect.centre):
            assert control.window
            middle = control.window.centre
            self.scroll(middle, 1 if control.rect.centre[1] < middle[1] else -1)
            assert self.control(name).rect != control.rect, f"{name} is out of reach"
        return control

    def click_cells(self, *cells: int) -> None:
        for cell in cells:
            self.click(self.centre(cell))

    def double_tap(self, point: Point, between: Callable[[], object] = lambda: None) -> None:
        """A fifth of a second apart, on a machine so quick that all work is done in between."""
        self.look()
        # The real window skips a frame that has not changed, and the guard must have seen one.
        self.shell.expose()
        self.draw()
        for is_first in (True, False):
            self.point("press", point)
            self.point("release", point)
            for _ in range(4):
                self.settle()
                self.draw()
                self.tick(0.05 * is_first)
            if is_first:
                between()

    def reload(self) -> None:
        """As a browser does: nothing is closed, and only the store and the address remain."""
        trail = [Address.parse(str(each)) for each in self.app.trail]
        self.start_again()
        self.app.go.follow_trail(trail)
        self.settle()

    def kill(self) -> None:
        """And launch it again."""
        self.point("release", (-1, -1))  # A game that is killed twice untouched opens at the menu.
        self.start_again()
        self.shell.last_place.go_back()
        self.settle()

    def start_again(self) -> None:
        size = self.host.size
        self.app.jobs.cancel_all()
        self.app.store.close()
        self.host = self._new_host()
        self.shell, self.app, self.host.size = self.host.shell, self.host.shell.app, size

    def quit(self) -> None:
        if self.shell.is_open:
            self.host.quit()

    # What a player sees.

    @property
    def scene(self) -> Any:
        return self.app.scene

    @property
    def scene_name(self) -> str:
        return type(self.app.scene).__name__

    @property
    def kit(self) -> Kit:
        return self.shell.router.kit

    @property
    def text(self) -> str:
        """Everything that can be read on the screen."""
        return " ".join([*(each.text for each in self.kit.canvas.written), self.app.toast])

    @property
    def clipboard(self) -> str:
        texts: list[str] = []
        self.app.host.clipboard.paste(texts.append)
        return texts[0]

    def on_screen(self, point: Point) -> Point:
        scale = self.host.extent()[0] / self.kit.canvas.bounds.width
        return point[0] * scale, point[1] * scale

    def control(self, name: str) -> Control:
        """By its id, or else by its label."""
        controls = {each.label: each for each in self.kit.controls}
        controls |= {each.name: each for each in self.kit.controls}
        name = name if name in controls else tr(name)
        if name not in controls:
            raise LookupError(f"{self.scene_name} has no {name!r}, only {list(controls)}")
        return controls[name]

    def centre(self, cell: int) -> Point:
        """Where a cell of the game in play is on the screen."""
        self.control("Board")
        point: Point = self.scene.game.stage.placement.centre(cell)
        return point
