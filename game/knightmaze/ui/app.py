"""What a scene is, and what scenes share: their stack, progress, settings, sound and long work."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import TypeVar

from knightmaze.core.work import Pulse
from knightmaze.language import ENGLISH, catalogues, current, marked, tr, use
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Palette
from knightmaze.picture.places import Place
from knightmaze.ui.host import Host
from knightmaze.ui.input.keys import Command, Keymap
from knightmaze.ui.jobs import Jobs, Slot
from knightmaze.ui.places.colours import palette_of
from knightmaze.ui.routing.address import DIALOG, Address
from knightmaze.ui.routing.routes import Routes
from knightmaze.ui.settings import Settings
from knightmaze.ui.sounds import Sound, sound_in
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

T = TypeVar("T")
_SERIALS = count()


class Scene(ABC):
    """A screen or a dialog."""

    is_dialog = False
    """Whether the scene beneath shows through."""
    place: Place | None = None
    """Where it is set. That tints its panels, and gives its sounds."""
    needs_game = False
    """Whether it belongs to the game beneath it, and goes when that does."""
    is_waiting = False
    """Whether it only stands in for a scene that is on its way."""
    panels: Sequence[tuple[str, Picture]] = ()
    """Its pictures with their titles, if a screen reader is to be told of them."""
    spoken = ""
    """What it shows but does not write, for a screen reader."""
    help_text = marked(
        "Find your way through mazes, take a knight to every square of a board, or cross stepping "
        "stones by knight's jumps.\n"
        "Every level has a code, under Share. A friend who opens it gets the same level.\n"
        "Everything works by touch, mouse, keyboard or gamepad."
    )
    more_help = ""

    help_keys: tuple[Command, ...] = (
        Command.PICK, Command.UNDO, Command.REDO, Command.HINT, Command.COACH, Command.SOLVE,
        Command.RESTART, Command.NEW, Command.COPY,
    )  # fmt: skip

    def __init__(self, app: "App") -> None:
        self.app = app
        self.focus: str | None = None
        """The name of the control that has the keyboard."""
        self.scroll = Scroll()
        """For its main column, if it has one."""
        self.serial = next(_SERIALS)

    @property
    def address(self) -> Address | None:
        """What brings the player back to it, as it stands now. `ui/routing/revisit.py` reads it."""
        return None

    @property
    def moment(self) -> Hashable:
        """Changes when its board, and Enter, come to mean something else."""
        return None

    @abstractmethod
    def draw(self, kit: Kit) -> None:
        """Describe the frame and what its controls do."""

    def update(self, seconds: float) -> bool:
        """Time has passed with this scene on top. Returns whether the picture has changed."""
        return False

    @property
    def clock(self) -> object:
        """What its running clock shows. A change in this alone redraws only the clock."""
        return None

    def take_key(self, key: str) -> bool:
        """A key before it becomes a command. Returns whether it was used up."""
        return False

    def take_file(self, path: Path) -> bool:
        """A dropped file, before it is opened as a level. Returns whether it was used up."""
        return False

    def appear(self) -> None:  # noqa: B027
        """It has come to the top, or the player has come back from another window."""

    def reword(self) -> None:  # noqa: B027
        """The language has changed: renew any sentence that is kept between frames."""

    def save(self) -> None:  # noqa: B027
        """Keep what changes with no deed of the player's, such as a clock."""

    def slot(self) -> Slot:
        """For work that stops when the scene closes."""
        return Slot(self.app.jobs, self)

    def close(self) -> None:
        """It is leaving for good."""
        self.app.jobs.cancel_all(self)
        self.save()


@lru_cache(maxsize=1)
def _keymap(chosen: tuple[tuple[str, str], ...], azerty: bool) -> Keymap:
    return Keymap(dict(chosen), azerty)


class App:
    def __init__(self, host: Host, routes: Callable[["App"], Routes]) -> None:
        self.scenes: list[Scene] = []
        """Those that are open, one over another."""
        self.host, self.store, self.settings = host, host.store, Settings(host.store)
        self.go = routes(self)
        self.jobs = Jobs(host.workers, self.say)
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
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Scene:
        """The highest scene that is not a dialog."""
        return next(scene for scene in reversed(self.scenes) if not scene.is_dialog)

    @property
    def trail(self) -> list[Address] | None:
        """The way from the menu to here. None while it is not yet known where that is."""
        if self.scene.is_waiting:
            return None
        trail = [address for scene in self.scenes[1:] if (address := scene.address)]
        is_covered = self.scene.is_dialog and not self.scene.address
        return trail + [Address.of(DIALOG)] * is_covered

    def open(self, scene: Scene) -> None:
        """Dialogs close, and so does an older scene of its class: the stack stays short."""
        self.drop(lambda other: other.is_dialog or type(other) is type(scene))
        self.push(scene)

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

    def say(self, sentence: str) -> None:
        if sentence:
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
