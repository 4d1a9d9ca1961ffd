import subprocess
import sys
from graphlib import TopologicalSorter

import grimp
import pytest

WITHOUT_A_PLATFORM = """
import importlib, pkgutil, sys
import numpy
for name in ("arcade", "pyglet", "click", "threading", "PIL", "platformdirs"):
    sys.modules[name] = None
import knightmaze.ui
for module in pkgutil.walk_packages(knightmaze.ui.__path__, "knightmaze.ui.", lambda name: 1 / 0):
    importlib.import_module(module.name)

# A host like a browser's: no Pillow, and work runs between two frames.
del sys.modules["threading"]
from unittest.mock import Mock
from knightmaze.kinds import register_kinds
register_kinds()
from knightmaze.play.store import Store, home
from knightmaze.ui.host import Host, Mask
from knightmaze.ui.shell import Shell
work, dot = [], lambda *_: Mask(numpy.ones((1, 1), "uint8"))
screen = Mock(azerty=False, languages=(), extent=lambda: (800, 600), pixels=lambda: (1600, 1200))
letters = Mock(width=lambda text, style: len(text) * style.size / 2, text=dot, icon=dot)
workers, files = Mock(start=work.append), Mock(home=home)
shell = Shell(Host(screen, Mock(), workers, Mock(), Store.open(), files, letters))
shell.recover = lambda error: sys.exit(repr(error))
for key in "1", "H", "Esc", "2", "C", "Esc", "3", "H":
    shell.key_down(key, key)
    while work:
        work.pop()()
        shell.tick(0)
    shell.draw(lambda canvas: print(type(shell.app.scene).__name__))
"""


@pytest.fixture(scope="module")
def imports():
    """Deferred and TYPE_CHECKING imports count."""
    graph = grimp.build_graph("knightmaze", cache_dir=None)
    return {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}


def test_no_files_import_each_other_in_a_circle(imports):
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports)


def test_the_ui_imports_and_plays_with_no_platform():
    ended = subprocess.run(
        [sys.executable, "-c", WITHOUT_A_PLATFORM], capture_output=True, text=True
    )
    assert (ended.stderr, ended.stdout.split()) == ("", ["Play", "Play", "Menu"] * 2 + ["Play"] * 2)
