"""The whole game as a host meets it: events go in, and frames come out.

Positions are in the screen's points, from its top left. No event raises: an unexpected error is
logged, and the player is taken back to the menu.
"""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import wraps
from pathlib import Path
from typing import Concatenate, ParamSpec

from knightmaze.language import marked, tr
from knightmaze.ui.app import App
from knightmaze.ui.crash import write_log
from knightmaze.ui.draw.atlas import Atlas
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.host import Host
from knightmaze.ui.input.keys import Command, Held
from knightmaze.ui.input.router import Router
from knightmaze.ui.routing.last_place import LastPlace
from knightmaze.ui.routing.navigation import Navigation
from knightmaze.ui.scenes.menu import Menu
from knightmaze.ui.widgets.text_field import Edit

P = ParamSpec("P")
Amend = Callable[[Canvas, Callable[[], Canvas]], object]

_PROGRESS_EVERY = 0.08
_PACES = (2.0, 1 / 2), (0.2, 1 / 12), (0.0, 1 / 60)
"""After so many seconds of stillness, so many between ticks."""
_BEHIND = 0.04
_PAD = "pad"
_INPUT = {"key_down", "pad_down", "type", "edit", "release"}


def _event(
    handle: "Callable[Concatenate[Shell, P], object]",
) -> "Callable[Concatenate[Shell, P], None]":
    @wraps(handle)
    def guarded(shell: "Shell", /, *args: P.args, **kwargs: P.kwargs) -> None:
        if shell.is_open:
            try:
                shell.catch_up()
                handle(shell, *args, **kwargs)
                if shell.last_place and shell.is_open:
                    shell.last_place.note(is_after_input=handle.__name__ in _INPUT)
            except Exception as error:
                shell.recover(error)

    return guarded


class Shell:
    def __init__(self, host: Host) -> None:
        self.app = App(host, Navigation)
        self.router = Router(self.app, self._new_canvas)
        self.last_place = None if host.offers.site else LastPlace(self.app)
        self.is_open = True
        self._screen, self._held = host.screen, Held()
        self._key_was_a_command = False
        self._drawn_at = self._stepped_at = 0.0
        self.app.open(Menu(self.app))

    @property
    def needs_drawing(self) -> bool:
        return self.is_open and self.router.needs_drawing

    @property
    def pace(self) -> float:
        """Seconds until the next `step` is due. A still screen looks for changes less often."""
        is_busy = self.needs_drawing or self._held.repeats or self.app.jobs.running
        still = 0 if is_busy else time.monotonic() - self._drawn_at
        return next(pace for after, pace in _PACES if still >= after)

    def step(self) -> None:
        """A `tick` of the real time since the last step."""
        now = time.monotonic()
        seconds, self._stepped_at = now - (self._stepped_at or now), now
        self.tick(seconds)

    def catch_up(self) -> None:
        """Time spent at rest belongs before an event, not to the motion that it starts."""
        if self._stepped_at and time.monotonic() - self._stepped_at > _BEHIND:
            self.step()

    @_event
    def tick(self, seconds: float) -> None:
        if command := self._held.due(self.app.scene):
            self.router.command(command)
        is_slow = any(job.slow for job in self.app.jobs.running)
        shows_progress = is_slow and time.monotonic() - self._drawn_at > _PROGRESS_EVERY
        self.router.coast(seconds)
        self.router.guard.wait(seconds)
        scene = self.app.scene
        clock, moment = scene.clock, scene.moment
        if self.app.update(seconds) or shows_progress:
            self.router.changed()
        elif self.app.scene.clock != clock:
            self.router.tick()
        is_expected = scene.is_waiting or self.app.scene.is_waiting
        if not is_expected and (self.app.scene is not scene or scene.moment != moment):
            self.router.guard.surprise()

    @_event
    def draw(
        self, render: Callable[[Canvas], object], amend: Amend | None = None, is_shown: bool = True
    ) -> None:
        """If only the clock has moved, `amend` gets a patch, and a way to the whole frame.

        A host that shows the frame later says so, and then calls `shown`.
        """
        router = self.router
        if amend and (patch := router.patch()):
            amend(patch, lambda: router.kit.canvas)
        else:
            render(router.kit.canvas)
        if not router.is_only_ticking:
            self._drawn_at = time.monotonic()
        router.drawn()
        if is_shown:
            self.shown()

    def shown(self) -> None:
        self.router.guard.shown(time.monotonic() - self._stepped_at if self._stepped_at else 0)

    @_event
    def key_down(self, name: str, key: Hashable) -> None:
        """`name` is as in `keys`. `key` is whatever `key_up` will be given for it."""
        scene = self.app.scene
        command = self.router.key(name)
        self._key_was_a_command = command is not None
        self._held.press(key, command, scene)

    @_event
    def key_up(self, key: Hashable) -> None:
        self._key_was_a_command = False
        self._held.release(key)

    def is_down(self, key: Hashable) -> bool:
        return key in self._held.keys

    def forget_keys(self) -> None:
        """For when releases may never arrive."""
        self._held, self._key_was_a_command = Held(), False

    @_event
    def pad_down(self, command: Command) -> None:
        self._held.press(_PAD, command, self.app.scene)
        self.router.command(command)

    def pad_lean(self, towards: Point | None) -> None:
        """Where the stick points, right and down. It comes before the command that it gives."""
        self.app.stick = towards

    def pad_up(self) -> None:
        self._held.release(_PAD)

    @_event
    def type(self, text: str) -> None:
        # The N that opened a screen must not be typed into that screen's field.
        if not self._key_was_a_command and text.isprintable() and (field := self.router.field):
            field.type(text)
            self.router.changed()

    @_event
    def edit(self, edit: Edit) -> None:
        if not self._key_was_a_command and (field := self.router.field):
            field.edit(edit)
            self.router.changed()

    @_event
    def hover(self, point: Point | None) -> None:
        self.router.move(point and self.in_units(point))

    @_event
    def press(self, point: Point) -> None:
        self.router.press(self.in_units(point))

    @_event
    def drag(self, point: Point) -> None:
        self.router.drag(self.in_units(point))

    @_event
    def release(self, point: Point) -> None:
        self.router.release(self.in_units(point))

    @_event
    def pan(self, point: Point, by: Point) -> None:
        self.router.pan(self.in_units(point), self.in_units(by))

    @_event
    def scroll(self, point: Point, notches: float) -> None:
        self.router.scroll(self.in_units(point), notches)

    @_event
    def open_file(self, *paths: Path) -> None:
        if paths[1:] or not self.app.scene.take_file(paths[0]):
            self.app.go.open_file(*paths)
        self.router.changed()

    @_event
    def attempt(self, deed: Callable[[], object]) -> None:
        """Something that only this host does, guarded as any event is."""
        deed()

    def expose(self) -> None:
        """The screen has changed its size, or lost its picture."""
        self.router.changed()

    @_event
    def set_focus(self, has_focus: bool) -> None:
        self.app.has_focus = has_focus
        if not has_focus:
            self.forget_keys()
            self.app.scene.save()
        else:
            self.app.scene.appear()  # Another window may have changed what it shows.
        self.router.changed()

    def recover(self, error: Exception) -> None:
        """Save, log, and go back to the menu, since the scene that failed would fail again."""
        app = self.app
        path = write_log(app.host.files.home(), error)
        self.forget_keys()
        app.jobs.cancel_all()
        while len(app.scenes) > 1:
            with suppress(Exception):
                app.scenes.pop().close()
        said = marked(
            "Your game has been saved, and Continue opens it. The log could not be written."
        )
        if not app.host.offers.folders:
            said = marked("Your game has been saved, and Continue opens it.")
        elif path:
            said = marked(
                "Your game has been saved, and Continue opens it. The details are in {log}"
            )
        app.scene.appear()
        app.go.notice(tr("Something went wrong"), tr(said, log=path))
        self.router.changed()

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            if self.last_place:
                self.last_place.forget()
            self.app.close()

    def points_a_unit(self) -> float:
        return self.app.settings.scale_for(*self._screen.extent())

    def in_units(self, point: Point) -> Point:
        points = self.points_a_unit()
        return point[0] / points, point[1] / points

    def _new_canvas(self, atlas: Atlas) -> Canvas:
        pixels = self._screen.pixels()
        scale = self.points_a_unit() * pixels[0] / self._screen.extent()[0]
        return Canvas(atlas, self.app.palette, pixels, scale)
