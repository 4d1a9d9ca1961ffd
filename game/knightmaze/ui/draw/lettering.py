"""Measuring, wrapping and rasterising text at the screen's own pixel size."""

import re
from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

from knightmaze.picture.fonts import font_path
from knightmaze.ui.theme import Type

# The bundled font has Latin, Greek and Cyrillic. A seed in another script needs one of these.
_SYSTEM_FONTS = (
    "DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "Arial Unicode.ttf", "PingFang.ttc",
    "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf",
)  # fmt: skip
_RUNS = re.compile("[0-9]|[^0-9]+")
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


@lru_cache(maxsize=4096)
def _run_width(run: str, style: Type) -> float:
    return _font(run, style).getlength(run)


@lru_cache(maxsize=1024)
def runs_of(text: str, style: Type) -> tuple[tuple[tuple[str, float], ...], float]:
    """The pieces to draw, each with its offset, and the whole width.

    Digits stand alone, so that a counter that changes in every frame needs no new sprite.
    """
    runs, x = [], 0.0
    for run in _RUNS.findall(text) if text.isascii() else [text]:
        runs.append((run, x))
        x += _run_width(run, style)
    return tuple(runs), x


def width_of(text: str, style: Type) -> float:
    return runs_of(text, style)[1]


def rasterise(text: str, style: Type) -> tuple[Image.Image, int, int]:
    """The text's coverage, and where its top left corner lies from the start of the baseline."""
    font = _font(text, style)
    left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
    image = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
    ImageDraw.Draw(image).text((-left, -top), text, 255, font, anchor="ls")
    return image, left, top


def _longest(limit: int, fits: Callable[[int], bool]) -> int:
    low, high = 0, limit
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if fits(middle) else (low, middle - 1)
    return low


@lru_cache(maxsize=512)
def shortened(text: str, style: Type, width: float) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    if width_of(text, style) <= width:
        return text
    length = _longest(len(text), lambda n: width_of(text[:n] + "…", style) <= width)
    return text[:length].rstrip() + "…"


@lru_cache(maxsize=256)
def wrapped(text: str, style: Type, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for rest in text.split("\n"):
        while width_of(rest, style) > width:
            length = _fitting_length(rest, style, width)
            space = rest.rfind(" ", 0, length + 1)
            length = (
                space if space > 0 else max(rest.rfind(c, 0, length) for c in "-/\\") + 1 or length
            )
            lines.append(rest[:length])
            rest = rest[length:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting_length(text: str, style: Type, width: float) -> int:
    return max(_longest(len(text), lambda n: width_of(text[:n], style) <= width), 1)
