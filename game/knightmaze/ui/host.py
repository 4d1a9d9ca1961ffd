"""All that the game asks of a platform. A host also feeds a `Shell` and draws its frames."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol

from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.model import Bytes
from knightmaze.play.store import Store
from knightmaze.ui.theme import Type


class Screen(Protocol):
    azerty: bool
    """Whether the key in W's place types a Z."""
    languages: Sequence[str]
    """The system's or the browser's, the favourite first, as tags such as `uk-UA`."""

    def extent(self) -> tuple[float, float]:
        """Width and height in points: pixels, less the display's own scaling."""

    def pixels(self) -> tuple[int, int]: ...
    def toggle_full_screen(self) -> None: ...
    def quit(self) -> None: ...


class Clipboard(Protocol):
    def copy(self, text: str) -> None: ...
    def paste(self, take: Callable[[str], object]) -> None:
        """Give `take` the text, at once or when it has come."""


class Workers(Protocol):
    def start(self, run: Callable[[], None]) -> None:
        """Call `run`, now or later, in a way that keeps the screen alive."""

    def give_way(self) -> None:
        """Work calls this at every pulse. It may hold the work up for as long as it likes."""


class Speaker(Protocol):
    def play(self, sound: str, volume: float) -> None:
        """`sounds.synthesise` makes the WAV. Volume is from 0 to 1."""

    def close(self) -> None: ...


class Files(Protocol):
    def home(self) -> Path:
        """The folder for the player's own levels and the error log."""

    def fresh_path(self, stem: str, suffix: str) -> Path:
        """Where to write an export. No file is there yet.

        A host without `folders` gives each export a folder of its own.
        """

    def show(self, path: Path) -> None:
        """Hand a finished export to the player."""


class Mask(NamedTuple):
    coverage: Bytes
    """Rows of pixels, from 0 for clear to 255."""
    left: int = 0
    top: int = 0
    """Where its top left corner lies from the start of the text's baseline."""


class Rasteriser(Protocol):
    """Sizes are in pixels."""

    def width(self, text: str, style: Type) -> float: ...
    def text(self, text: str, style: Type) -> Mask: ...
    def icon(self, icon: Icon | Stencil, size: int) -> Mask: ...


@dataclass(frozen=True)
class Offers:
    """What not every platform can do. Scenes hide what is missing. The desktop's are the usual."""

    sheets: tuple[str, ...] = (".pdf",)
    """The suffixes in which a worksheet can be saved."""
    gifs: bool = True
    quitting: bool = True
    full_screen: bool = True
    folders: bool = True
    """Whether the player can get at a path. If not, `Files.show` is the only way to an export."""
    site: str = ""
    """The address at which the game is running."""
    send_link: Callable[[str], object] | None = None
    """The system's share sheet."""
    notices: Callable[[], object] | None = None
    """Shows the licences of what the host carries."""
    choose_files: Callable[[], object] | None = None
    """A chooser, whose files come as dropped ones do."""


@dataclass(frozen=True)
class Host:
    screen: Screen
    clipboard: Clipboard
    workers: Workers
    speaker: Speaker
    store: Store
    files: Files
    rasteriser: Rasteriser
    offers: Offers = Offers()
