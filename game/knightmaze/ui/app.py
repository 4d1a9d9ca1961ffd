"""What a scene is, and what scenes share: their stack, progress, settings, sound and long work."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import TypeVar

from knightmaze.core.work import Pulse
from knightmaze.language import ENGLISH, catalogues, current, tr, use
from knightmaze.picture.palette import Palette
from knightmaze.ui.host import Host
from knightmaze.ui.input.keys import Keymap
from knightmaze.ui.jobs import Job, Jobs, Slot
from knightmaze.ui.places.colours import palette_of
from knightmaze.ui.routing.routes import Routes
from knightmaze.ui.settings import Settings
from knightmaze.ui.sounds import Sound, sound_in
from knightmaze.ui.stack import Layer, Stack

T = TypeVar("T")


@lru_cache(maxsize=1)
def _keymap(chosen: tuple[tuple[str, str], ...], azerty: bool) -> Keymap:
    return Keymap(dict(chosen), azerty)


class App(Stack):
    def __init__(self, host: Host, routes: Callable[["App"], Routes]) -> None:
        super().__init__()
        self.host, self.store, self.settings = host, host.store, Settings(host.store)
        self.go = routes(self)
        self.jobs = Jobs(host.workers)
        self.has_focus = True
        self.stick: tuple[float, float] | None = None
        """Which way a pad's stick is pushed, right and down, for boards with more than four."""
        self.toast = ""
        self._toast_ends = 0.0
        self.settings.changed = self._follow_language
        self._follow_language()

    def _follow_language(self) -> None:
        wanted = self.settings["language"], *self.host.screen.languages
        before = current()
        use(catalogues.best(wanted))
        if current() != before:
            self.toast = ""
            for scene in self.scenes:
                scene.reword()

    @property
    def palette(self) -> Palette:
        return palette_of(self.settings["theme"], self.backdrop.place, self.settings.look)

    @property
    def azerty(self) -> bool:
        layout = self.settings["keyboard"]
        return self.host.screen.azerty if layout == "auto" else bool(layout == "azerty")

    @property
    def keymap(self) -> Keymap:
        return _keymap((*self.settings.keys.items(),), self.azerty)

    @property
    def animates(self) -> bool:
        return not self.settings["reduced_motion"]

    def work(
        self,
        label: str,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Work that the player waits for. If it is slow, a dialog shows progress and Cancel."""
        self.go.wait(label, work, done, refused or self.say)

    def meanwhile(
        self,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None = None,
    ) -> Job[T]:
        """Work that goes on while the player does."""
        return self.jobs.start(work, done, refused or self.say)

    def say(self, sentence: str) -> None:
        self.toast, self._toast_ends = sentence, time.monotonic() + 2 + len(sentence) / 16

    def copy(self, text: str, said: str) -> None:
        self.host.clipboard.copy(text)
        self.say(said)

    def sound(self, sound: Sound) -> None:
        self.host.speaker.play(
            sound_in(self.backdrop.place, sound),
            0 if self.settings["muted"] else self.settings["volume"] / 100,
        )

    def toggle_mute(self) -> None:
        self.settings.step("muted")
        self.say(tr("Sound off.") if self.settings["muted"] else tr("Sound on."))

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        changed = self.jobs.hand_over()
        changed |= self.scene.update(seconds)
        if self.scene.is_dialog and not self.scene.is_waiting and self.backdrop is self.scenes[0]:
            changed |= self.backdrop.update(0)  # The menu fills itself in only as it is updated.
        if messages := self.store.take_messages():
            self.say(" ".join(messages))
            return True
        if self.toast and time.monotonic() > self._toast_ends:
            self.toast = ""
            return True
        return changed

    def close(self) -> None:
        self.jobs.cancel_all()
        self.drop(lambda scene: True)
        self.host.speaker.close()
        self.store.close()
        use(ENGLISH)


class Scene(Layer):
    def __init__(self, app: App) -> None:
        super().__init__()
        self.app, self._slots = app, list[Slot]()

    def slot(self) -> Slot:
        """For work that stops when the scene closes."""
        self._slots.append(Slot(self.app.meanwhile))
        return self._slots[-1]

    def close(self) -> None:
        for slot in self._slots:
            slot.cancel()
        super().close()
