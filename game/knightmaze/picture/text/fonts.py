"""The typefaces: Liberation Sans and Mono, which come with Arcade, and IBM Plex for Arabic."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr


@cache
def font_path(bold: bool = False, mono: bool = False, arabic: bool = False) -> Path:
    """The font's file. Its package is located but not imported: Arcade would want a display."""
    weight = "Bold" if bold else "Regular"
    if arabic:
        package, name = "fontpkg_ibm_plex_sans_arabic", f"files/IBMPlexSansArabic-{weight}.ttf"
    else:
        face = f"Liberation_{'Mono' if mono else 'Sans'}_{weight}.ttf"
        package, name = "arcade", f"resources/system/fonts/ttf/Liberation/{face}"
    found = find_spec(package)
    for folder in (found and found.submodule_search_locations) or ():
        if (path := Path(folder, name)).is_file():
            return path
    raise KnightmazeError(
        tr("A font is missing: reinstall the {package} package.", package=package)
    )
