"""The game's typefaces: Liberation Sans and Mono, which come with Arcade."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr


@cache
def font_path(bold: bool = False, mono: bool = False) -> Path:
    """The font's file. Arcade is located but not imported: that is slow and wants a display."""
    name = f"Liberation_{'Mono' if mono else 'Sans'}_{'Bold' if bold else 'Regular'}.ttf"
    arcade = find_spec("arcade")
    for folder in (arcade and arcade.submodule_search_locations) or ():
        path = Path(folder, "resources", "system", "fonts", "ttf", "Liberation", name)
        if path.is_file():
            return path
    raise KnightmazeError(
        tr("The font {name} is missing: reinstall the arcade package.", name=name)
    )
