"""Text and icons as pixels, through Pillow."""

from functools import lru_cache
from itertools import accumulate

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from knightmaze.picture.fonts import font_path
from knightmaze.picture.icons import Icon
from knightmaze.picture.raster import icon_mask
from knightmaze.ui.host import Mask
from knightmaze.ui.theme import Type

# The bundled font has Latin, Greek and Cyrillic. A seed in another script needs one of these.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "PingFang.ttc",
    "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf",
)  # fmt: skip
_FONT_UNIT = 2048
"""The size at which no width is rounded."""
_NO_SUCH_CHARACTER = "\uffff"


@lru_cache(maxsize=96)
def _load(file: str, size: float, simple: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size, layout_engine=ImageFont.Layout.BASIC if simple else None)


@lru_cache(maxsize=4096)
def _has(file: str, character: str) -> bool:
    try:
        font = _load(file, 16, True)
    except OSError:
        return False
    return bytes(font.getmask(character)) != bytes(font.getmask(_NO_SUCH_CHARACTER))


def _font(text: str, style: Type) -> ImageFont.FreeTypeFont:
    file = str(font_path(bold=style.bold, mono=style.mono))
    simple = text.isascii() or all(_has(file, character) for character in set(text))
    if not simple:
        file = max((file, *_SYSTEM_FONTS), key=lambda f: sum(_has(f, c) for c in set(text)))
    # Only the full layout engine spaces letters by fractions of a pixel, and joins Arabic.
    return _load(file, style.size, False)


def icon_image(icon: Icon, size: int) -> Image.Image:
    return icon_mask(icon, size).crop((1, 1, size + 1, size + 1))


@lru_cache(maxsize=4096)
def _advance(file: str, character: str) -> float:
    return _load(file, _FONT_UNIT, True).getlength(character) / _FONT_UNIT


def _pieces(text: str, font: ImageFont.FreeTypeFont) -> tuple[list[tuple[str, float]], float]:
    """What to draw and how far along, and the whole width."""
    if font.layout_engine == ImageFont.Layout.RAQM:
        return [(text, 0)], font.getlength(text)
    # Pillow on Windows lacks raqm, and would round every letter to whole pixels, mostly upwards.
    places = [0, *accumulate(_advance(str(font.path), each) * font.size for each in text)]
    return list(zip(text, places, strict=False)), places[-1]


class Rasteriser:
    def width(self, text: str, style: Type) -> float:
        return _pieces(text, _font(text, style))[1]

    def text(self, text: str, style: Type) -> Mask:
        font = _font(text, style)
        pieces, width = _pieces(text, font)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        if pieces[1:]:
            right = int(width + style.size / 2)
        image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        draw = ImageDraw.Draw(image)
        for piece, x in pieces:
            draw.text((x - left, -top), piece, 255, font, anchor="ls")
        return Mask(np.asarray(image), left, top)

    def icon(self, icon: Icon, size: int) -> Mask:
        return Mask(np.asarray(icon_image(icon, size)))
