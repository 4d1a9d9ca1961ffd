"""The game in a page. The page's events come in by name, and `step` sends frames out."""

import gc
import json
import math
import sys
import time
from functools import partial
from pathlib import Path
from typing import Any

from knightmaze.browser import keyboard
from knightmaze.browser.bridge import PageBridge, tell
from knightmaze.browser.history import BrowserHistory
from knightmaze.browser.keeping import Keeper
from knightmaze.browser.libraries import Libraries
from knightmaze.browser.mirror import Mirror
from knightmaze.browser.outside import BrowserClipboard, BrowserFiles, BrowserScreen, BrowserSpeaker
from knightmaze.browser.persistence import Persistence
from knightmaze.browser.rasteriser import BrowserRasteriser
from knightmaze.browser.renderer import Renderer
from knightmaze.browser.workers import Restarting, Suspending
from knightmaze.language import tr
from knightmaze.play.store import Store, home
from knightmaze.ui.crash import LOG_NAME
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.host import Host, Offers
from knightmaze.ui.input.keys import Command
from knightmaze.ui.input.touch import Touch
from knightmaze.ui.shell import Shell

_STRAIGHT_TO_THE_SHELL = {
    "hover", "press", "drag", "release", "pan", "scroll", "key_up", "forget_keys", "set_focus",
    "pad_lean", "pad_up", "expose",
}  # fmt: skip

_NOT_BY_A_FINGER = {"press", "scroll", "pad"}

_MIRROR_EVERY, _PATIENCE_WITH_A_LINK, _REST = 0.25, 2, 3


class Session:
    def __init__(self, bridge: PageBridge, setup: str) -> None:
        """`setup` is what site/src/page.js knows of the browser. Call `begin` next."""
        self._bridge, self._setup = bridge, json.loads(setup)
        sys.meta_path.append(Libraries(bridge, self._setup["libraries"]))
        self.keeper = Keeper(home())
        self._screen = BrowserScreen(bridge, self._setup["languages"])
        self._clipboard, self._renderer = BrowserClipboard(bridge), Renderer(bridge)
        self._workers = (
            Suspending(bridge)
            if self._setup["canSuspend"]
            else Restarting(bridge, self._keep_alive)
        )
        self._events = self._unshown = 0
        """How many have come, and how many frames the page has yet to show."""
        self._is_opening, self._is_undrawn, self._moves_heard = False, True, 0
        self._mirrored: tuple[int, object] = 0, None
        """The number of events, and the scene, when the page was last told what it shows."""
        self._mirror_due_at = math.inf
        self._heard_at = time.monotonic()

    def begin(self) -> None:
        """The settings are read here, so the keeper must have its record by now."""
        bridge, setup = self._bridge, self._setup
        offers = Offers(
            sheets=(".svg", ".png"),
            gifs=False,
            quitting=False,
            full_screen=setup["canFillScreen"],
            folders=False,
            site=setup["site"],
            send_link=partial(tell, bridge, "share") if setup["canShare"] else None,
            notices=partial(tell, bridge, "notices"),
            choose_files=partial(tell, bridge, "choose"),
        )
        store = Store(self.keeper.database)
        if setup["prefersStillness"] and "reduced_motion" not in store.settings():
            store.set_setting("reduced_motion", True)
        self._screen.points, self._screen.size = map(tuple, setup["size"])
        parts = (
            BrowserSpeaker(bridge),
            store,
            BrowserFiles(bridge, home()),
            BrowserRasteriser(bridge),
        )
        self.shell = Shell(Host(self._screen, self._clipboard, self._workers, *parts, offers))
        self._touch, self._mirror = Touch(self.shell), Mirror(self.shell)
        self.shell.router.set_touched(setup["isTouched"])
        self._persistence = Persistence(
            self.shell.app, self.keeper, partial(tell, bridge, "persist")
        )
        self._history = BrowserHistory(
            self.shell.app, lambda *order: tell(bridge, "history", self._moves_heard, *order)
        )
        self._is_opening = True
        self.shell.attempt(partial(self._history.begin, *setup["whereabouts"]))
        gc.freeze()
        gc.enable()

    @property
    def has_work(self) -> bool:
        return bool(self._workers.waiting)

    def handle(self, event: str, details: str) -> None:
        if event == "shown":
            self._unshown = max(self._unshown - 1, 0)
            self.shell.shown()
            return
        if event in _NOT_BY_A_FINGER:
            self.shell.router.set_touched(False)
        self._heard_at = time.monotonic()
        self._events += event != "hover"
        self._is_undrawn |= event != "hover"
        values = [tuple(each) if isinstance(each, list) else each for each in json.loads(details)]
        if event in _STRAIGHT_TO_THE_SHELL:
            getattr(self.shell, event)(*values)
        else:
            self.shell.attempt(partial(getattr(self, f"_on_{event}"), *values))
            # A frame for a finger that has only landed would hold up the one for its tap.
            if event not in ("touch", "gesture"):
                self.shell.expose()

    def step(self) -> float:
        """Let time pass, and draw if need be. Returns the seconds until the next step is due."""
        shell = self.shell
        shell.step()
        # A link goes straight to its level: the menu beneath would only hold that up.
        is_quick = any(job.age < _PATIENCE_WITH_A_LINK for job in shell.app.jobs.running)
        self._is_opening &= shell.app.scene.is_waiting and is_quick
        shell.attempt(self._follow)
        if not self._is_opening:
            if shell.needs_drawing and not self._unshown:
                shell.draw(self._show, is_shown=False)
            self._is_undrawn &= shell.needs_drawing
            shell.attempt(self._keep_mirrored)
        if (log := home() / LOG_NAME).exists():
            tell(self._bridge, "error", log.read_text("utf-8"))
            log.unlink()
        pace = min(shell.pace, _MIRROR_EVERY / 4) if self._history.is_behind else shell.pace
        return min(pace, max(self._mirror_due_at - time.monotonic(), 0))

    def work(self) -> None:
        """Run a job that is waiting."""
        self._workers.run_next()

    def _follow(self) -> None:
        app = self.shell.app
        if self._persistence.follow():
            self.shell.router.guard.surprise()
            self.shell.expose()
        self._history.follow()
        if time.monotonic() > self._heard_at + _REST and not (app.jobs.running or self._unshown):
            self.keeper.rest()

    def _keep_alive(self) -> None:
        self._unshown = 0
        self.step()

    def _show(self, canvas: Canvas) -> None:
        self._unshown += 1
        self._renderer.render(canvas)
        self._mirror_due_at = min(self._mirror_due_at, time.monotonic() + _MIRROR_EVERY)

    def _keep_mirrored(self) -> None:
        """At once after input, but not at every frame of an animation."""
        now = self._events, (self.shell.app.scene, self._is_at_rest)
        if now != self._mirrored or time.monotonic() >= self._mirror_due_at:
            self._mirrored, self._mirror_due_at = now, math.inf
            tell(self._bridge, "mirror", self._mirror.describe(), self._events, self._is_at_rest)

    @property
    def _is_at_rest(self) -> bool:
        shell = self.shell
        is_changing = shell.app.scene.is_waiting or self._history.is_behind
        return shell.router.guard.is_at_rest and not is_changing and not self._is_undrawn

    def _on_resize(self, points: tuple[float, float], pixels: tuple[int, int]) -> None:
        self._screen.points, self._screen.size = points, pixels

    def _on_redraw(self) -> None:
        """The browser has lost all that it was given to draw with."""
        self._renderer = Renderer(self._bridge)
        self.shell.router.kit.canvas.atlas.clear()

    def _on_key(self, key: str, code: str, control: bool, shift: bool, is_typing: bool) -> None:
        """`is_typing` if the page's own field has the focus, and will report its text."""
        if (is_azerty := keyboard.is_azerty(key, code)) is not None:
            self._screen.azerty = is_azerty
        if name := keyboard.key_name(key, code, control, shift):
            if not is_typing:
                self.shell.router.set_touched(False)
            self.shell.key_down(name, code)
        if key in keyboard.EDITS and not is_typing:
            self.shell.edit(keyboard.EDITS[key])
        elif len(key) == 1 and not control and not is_typing:
            self.shell.type(key)

    def _on_text(self, name: str, text: str, caret: int) -> None:
        self._mirror.retype(name, text, caret)

    def _on_focus(self, name: str | None) -> None:
        self._mirror.focus(name)

    def _on_activate(self, name: str) -> None:
        self._mirror.activate(name)

    def _on_touch(self, phase: str, finger: int, point: tuple[float, float]) -> None:
        getattr(self._touch, phase)(finger, point)

    def _on_pad(self, command: str) -> None:
        self.shell.pad_down(Command[command])

    def _on_gesture(self) -> None:
        self._history.may_push = True

    def _on_persisted(self, is_granted: bool) -> None:
        self._persistence.answer(is_granted)

    def _on_not_saved(self) -> None:
        sentence = tr("This browser could not paint the picture. Print gives it as an SVG.")
        self.shell.app.go.notice(tr("Not saved"), sentence)

    def _on_arrive(self, entry: object, text: str) -> None:
        self._moves_heard += 1
        self._history.arrive(entry, text)

    def _on_paste(self, text: str) -> None:
        self._clipboard.offered = text
        self.shell.router.command(Command.PASTE)

    def _on_pasted(self, text: str | None) -> None:
        """The answer to a Paste button."""
        if text is None:
            sentence = tr("The browser keeps the clipboard to itself: paste into this field.")
            self.shell.app.go.enter_code("", sentence)
        else:
            self._clipboard.take(text)

    def _on_not_copied(self, text: str) -> None:
        self.shell.app.toast = ""
        tell(self._bridge, "show", text, [tr("Copy this:"), tr("Copy"), tr("Close")])

    def _on_files(self, *paths: Any) -> None:
        self.shell.open_file(*map(Path, paths))

    def _on_renewed(self) -> None:
        self.shell.app.say(tr("A new release is ready: reload the page to play it."))
