"""What the scenes share: the stack they stand on, progress, settings, sound and background work."""

import time
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol, TypeVar

from knightmaze.core.work import Pulse
from knightmaze.picture.palette import PALETTES, Palette
from knightmaze.play.store import Store
from knightmaze.ui.jobs import Job, Jobs
from knightmaze.ui.keys import Keymap
from knightmaze.ui.routes import Routes
from knightmaze.ui.scene import Scene
from knightmaze.ui.scenes.waiting import WaitingDialog
from knightmaze.ui.settings import Settings
from knightmaze.ui.sounds import Sound, Speaker

T = TypeVar("T")


@lru_cache(maxsize=1)
def _keymap(chosen: tuple[tuple[str, str], ...], azerty: bool) -> Keymap:
    return Keymap(dict(chosen), azerty)


class Desktop(Protocol):
    """What scenes may ask of the window."""

    azerty: bool

    def copy(self, text: str) -> None: ...
    def pasted(self) -> str: ...
    def toggle_full_screen(self) -> None: ...
    def get_size(self) -> tuple[int, int]: ...
    def on_close(self) -> None: ...


class App:
    def __init__(self, desktop: Desktop, store: Store, settings: Settings) -> None:
        self.desktop, self.store, self.settings = desktop, store, settings
        self.go = Routes(self)
        self.jobs = Jobs()
        self.scenes: list[Scene] = []
        self.has_focus = True
        self.toast = ""
        self._toast_ends = 0.0
        self._speaker = Speaker()

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def palette(self) -> Palette:
        return PALETTES[self.settings["theme"]]

    @property
    def azerty(self) -> bool:
        layout = self.settings["keyboard"]
        return self.desktop.azerty if layout == "auto" else bool(layout == "azerty")

    @property
    def keymap(self) -> Keymap:
        return _keymap((*self.settings.keys.items(),), self.azerty)

    @property
    def animates(self) -> bool:
        return not self.settings["reduced_motion"]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scene.save()
        self.scenes.append(scene)
        scene.appear()

    def back(self) -> None:
        self.scenes.pop().close()
        self.scene.appear()

    def drop(self, goes: Callable[[Scene], bool]) -> None:
        """Close the scenes that `goes` picks, wherever they are in the stack."""
        for scene in [scene for scene in reversed(self.scenes) if goes(scene)]:
            self.scenes.remove(scene)
            scene.close()

    def work(
        self,
        label: str,
        work: Callable[[Pulse], T],
        done: Callable[[T], object],
        refused: Callable[[str], object] | None = None,
    ) -> None:
        """Work that the player waits for. If it is slow, a dialog shows progress and Cancel."""
        self.drop(lambda scene: isinstance(scene, WaitingDialog))
        self.push(WaitingDialog(self, label, work, done, refused or self.say))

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

    def copy(self, text: str, what: str) -> None:
        self.desktop.copy(text)
        self.say(f"{what} copied.")

    def sound(self, sound: Sound) -> None:
        self._speaker.play(sound, 0 if self.settings["muted"] else self.settings["volume"] / 100)

    def toggle_mute(self) -> None:
        self.settings.step("muted")
        self.say("Sound off." if self.settings["muted"] else "Sound on.")

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        changed = self.jobs.hand_over()
        changed |= self.scene.update(seconds)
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
        self._speaker.close()
        self.store.close()
