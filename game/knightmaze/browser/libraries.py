"""Libraries that few games need are installed when they are first imported."""

import importlib
import lzma
from collections.abc import Mapping
from importlib.machinery import ModuleSpec, PathFinder

from knightmaze.browser.bridge import PageBridge
from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr


class LackingError(KnightmazeError, ImportError):
    """A sentence for the player, unless the importer can do without."""


class Libraries:
    """The last of `sys.meta_path`."""

    def __init__(self, bridge: PageBridge, packs: Mapping[str, str]) -> None:
        """`packs` says which pack holds each module."""
        self._bridge, self._packs = bridge, packs

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name == "PIL":
            raise LackingError(tr("Pictures need the desktop game: a browser cannot do this."))
        if name not in self._packs:
            return None
        if not self._bridge.install(self._packs[name], lzma.decompress):
            raise LackingError(tr("A part of the game is missing: go online, and reload the page."))
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)
