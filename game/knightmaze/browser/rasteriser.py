"""Text and icons as pixels. The browser shapes and orders the text, in the game's own fonts."""

from contextlib import suppress

import numpy as np

from knightmaze.browser.bridge import PageBridge
from knightmaze.core.errors import KnightmazeError
from knightmaze.language.direction import has_right_to_left, is_right_to_left
from knightmaze.picture.icons import Icon, Stencil, outlines
from knightmaze.picture.text.fonts import font_path
from knightmaze.ui.host import Mask
from knightmaze.ui.theme import Type


class BrowserRasteriser:
    def __init__(self, bridge: PageBridge) -> None:
        self._bridge = bridge
        self._families: set[tuple[str, bool]] = set()

    def _family(self, bold: bool, mono: bool = False, arabic: bool = False) -> str:
        family = "game-arabic" if arabic else "game-mono" if mono else "game-sans"
        if (family, bold) not in self._families:
            self._families.add((family, bold))
            # Offline, a font that was never fetched gives way to the system's.
            with suppress(KnightmazeError):
                self._bridge.add_font(family, bold, str(font_path(bold, mono, arabic)))
        return family

    def _font(self, text: str, style: Type) -> str:
        families = [self._family(style.bold, style.mono)]
        if has_right_to_left(text):
            families.append(self._family(style.bold, arabic=True))
        return f"{'bold ' * style.bold}{style.size}px {', '.join(families)}, sans-serif"

    def width(self, text: str, style: Type) -> float:
        return self._bridge.width(text, self._font(text, style))

    def text(self, text: str, style: Type) -> Mask:
        font = self._font(text, style)
        pixels, width, left, top = self._bridge.text(text, font, is_right_to_left(text))
        return Mask(np.frombuffer(pixels, np.uint8).reshape(-1, width), left, top)

    def icon(self, icon: Icon | Stencil, size: int) -> Mask:
        path = "".join(
            "M" + " ".join(f"{x:.4f},{y:.4f}" for x, y in outline) + "z"
            for outline in outlines(icon)
        )
        return Mask(np.frombuffer(self._bridge.shape(path, size), np.uint8).reshape(size, size))
