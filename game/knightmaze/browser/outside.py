"""The page's screen, clipboard, speaker and downloads, as the game asks for them."""

import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from knightmaze.browser.bridge import PageBridge, tell
from knightmaze.ui.sounds import synthesise


@dataclass
class BrowserScreen:
    bridge: PageBridge
    languages: Sequence[str]
    points: tuple[float, float] = (1, 1)
    size: tuple[int, int] = (1, 1)
    azerty: bool = False

    def extent(self) -> tuple[float, float]:
        return self.points

    def pixels(self) -> tuple[int, int]:
        return self.size

    def toggle_full_screen(self) -> None:
        tell(self.bridge, "fullScreen")

    def quit(self) -> None:
        """A page cannot close itself."""


class BrowserClipboard:
    def __init__(self, bridge: PageBridge) -> None:
        self._bridge = bridge
        self.offered: str | None = None
        """The text of a paste that the page has already been given."""
        self.take: Callable[[str], object] = lambda text: None

    def copy(self, text: str) -> None:
        tell(self._bridge, "copy", text)

    def paste(self, take: Callable[[str], object]) -> None:
        text, self.offered, self.take = self.offered, None, take
        if text is None:
            tell(self._bridge, "paste")
        else:
            take(text)


class BrowserSpeaker:
    def __init__(self, bridge: PageBridge) -> None:
        self._bridge = bridge
        self._sent: set[str] = set()

    def play(self, sound: str, volume: float) -> None:
        if volume:
            wave = b"" if sound in self._sent else synthesise(sound)
            self._sent.add(sound)
            tell(self._bridge, "sound", sound, volume, data=wave)

    def close(self) -> None:
        pass


class BrowserFiles:
    """The site leaves Pillow out, so a PNG is written as an SVG, and the page paints that."""

    def __init__(self, bridge: PageBridge, home: Path) -> None:
        self._bridge, self._home = bridge, home

    def home(self) -> Path:
        return self._home

    def fresh_path(self, stem: str, suffix: str) -> Path:
        return Path(tempfile.mkdtemp(suffix), stem + (".svg" if suffix == ".png" else suffix))

    def show(self, path: Path) -> None:
        name = path.with_suffix(path.parent.suffix).name
        tell(self._bridge, "download", name, data=path.read_bytes())
        path.unlink()
