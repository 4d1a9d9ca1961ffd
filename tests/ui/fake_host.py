"""A host with no display. It letters and runs jobs as the desktop does."""

from functools import lru_cache

from knightmaze.desktop.files import DesktopFiles
from knightmaze.desktop.rasteriser import DesktopRasteriser
from knightmaze.desktop.threads import Threads
from knightmaze.play.store import Store
from knightmaze.ui.host import Host
from knightmaze.ui.settings import Settings
from knightmaze.ui.shell import Shell

# Thousands of launches letter the same words, so they share what has been drawn.
RASTERISER = DesktopRasteriser()
for name in ("width", "text", "icon"):
    setattr(RASTERISER, name, lru_cache(maxsize=20_000)(getattr(RASTERISER, name)))


class FakeHost(DesktopFiles):
    languages = ()

    def __init__(self):
        store = Store.open()
        self.size, self.azerty, self.is_full_screen = Settings(store).window_size, False, False
        self.clipboard, self.heard, self.shown = "", [], []
        self.threads = Threads()
        self.shell = Shell(Host(self, self, self.threads, self, store, self, RASTERISER))

    def extent(self):
        return self.size

    def pixels(self):
        return self.size

    def toggle_full_screen(self):
        self.is_full_screen = not self.is_full_screen

    def quit(self):
        self.shell.close()

    def copy(self, text):
        self.clipboard = text

    def paste(self, take):
        take(self.clipboard)

    def play(self, sound, volume):
        self.heard.append((sound, volume))

    def close(self):
        pass

    def show(self, path):
        self.shown.append(path)
