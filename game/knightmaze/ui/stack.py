"""The scenes that are open, one over another."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Sequence
from itertools import count
from pathlib import Path

from knightmaze.language import marked
from knightmaze.picture.model import Picture
from knightmaze.picture.places import Place
from knightmaze.ui.input.keys import Command
from knightmaze.ui.routing.address import DIALOG, Address
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

_SERIALS = count()


class Layer(ABC):
    """A scene as the stack sees it."""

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

    def __init__(self) -> None:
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

    def close(self) -> None:
        """It is leaving for good."""
        self.save()


class Stack:
    def __init__(self) -> None:
        self.scenes: list[Layer] = []

    @property
    def scene(self) -> Layer:
        return self.scenes[-1]

    @property
    def backdrop(self) -> Layer:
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

    def open(self, scene: Layer) -> None:
        """Dialogs close, and so does an older scene of its class: the stack stays short."""
        self.drop(lambda other: other.is_dialog or type(other) is type(scene))
        self.push(scene)

    def push(self, scene: Layer) -> None:
        if self.scenes:
            self.scene.save()
        self.scenes.append(scene)
        scene.appear()

    def back(self) -> None:
        self.scenes.pop().close()
        self.scene.appear()

    def drop(self, goes: Callable[[Layer], bool]) -> None:
        """Close the scenes that `goes` picks, wherever they are in the stack."""
        for scene in [scene for scene in reversed(self.scenes) if goes(scene)]:
            self.scenes.remove(scene)
            scene.close()
