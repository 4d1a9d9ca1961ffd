"""What is done once on a device, for the snapshot from which later visits start.

It must not touch progress, the page or the clock: the snapshot serves every visit to this release.
"""

import codecs
import gc
from contextlib import suppress
from importlib import import_module
from pkgutil import walk_packages

from knightmaze.campaign import journey
from knightmaze.language import catalogues


def warm_up() -> None:
    for module in walk_packages(import_module("knightmaze").__path__, "knightmaze."):
        # Some need a library that is installed on first use, or that a browser lacks.
        with suppress(ImportError):
            import_module(module.name)
    for code in catalogues.codes():
        catalogues.load(code)
    journey.entries()
    codecs.lookup("cp437")  # For zipfile.
    gc.collect()
    gc.freeze()
