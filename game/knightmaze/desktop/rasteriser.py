"""Text and icons as pixels."""

from functools import lru_cache

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.raster import icon_mask
from knightmaze.picture.text import shaping
from knightmaze.picture.text.shaping import Face
from knightmaze.ui.host import Mask
from knightmaze.ui.theme import Type

# The game's fonts have Latin, Greek, Cyrillic and Arabic. Another script needs one of these.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "PingFang.ttc",
    "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf",
)  # fmt: skip
_NO_SUCH_CHARACTER = "\uffff"


@lru_cache(maxsize=64)
def _load(file: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    try:
        font = _load(file, 16)
    except OSError:
        return False
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER))


def _face(style: Type) -> Face:
    return Face(style.bold, style.mono, kerned=True)


def _system_font(text: str, style: Type) -> ImageFont.FreeTypeFont | None:
    """One that has more of the text than the game's own fonts do."""
    if text.isascii() or not (missing := shaping.lacking(text, _face(style))):
        return None
    gaps, file = min((sum(not _has(f, each) for each in set(text)), f) for f in _SYSTEM_FONTS)
    return _load(file, style.size) if gaps < len(missing) else None


def icon_image(icon: Icon | Stencil, size: int) -> Image.Image:
    return icon_mask(icon, size).crop((1, 1, size + 1, size + 1))


class DesktopRasteriser:
    def width(self, text: str, style: Type) -> float:
        font = _system_font(text, style)
        return font.getlength(text) if font else shaping.width_of(text, style.size, _face(style))

    def text(self, text: str, style: Type) -> Mask:
        if (font := _system_font(text, style)) is None:
            return Mask(*shaping.coverage(text, style.size, _face(style)))
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(image).text((-left, -top), text, 255, font, anchor="ls")
        return Mask(np.asarray(image), left, top)

    def icon(self, icon: Icon | Stencil, size: int) -> Mask:
        return Mask(np.asarray(icon_image(icon, size)))
