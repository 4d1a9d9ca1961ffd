"""Measuring text, and fitting it into a width."""

from functools import lru_cache

from PIL import ImageFont

from knightmaze.picture.fonts import font_path

_MEASURING_SIZE = 2048
"""The fonts' own unit, at which no width is rounded."""


@lru_cache(maxsize=64)
def font(size: float, bold: bool = False, mono: bool = False) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_path(bold, mono), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _advance(character: str, bold: bool, mono: bool) -> float:
    return font(_MEASURING_SIZE, bold, mono).getlength(character) / _MEASURING_SIZE


def text_width(text: str, size: float, bold: bool = False, mono: bool = False) -> float:
    return size * sum(_advance(character, bold, mono) for character in text)


def _fitting(text: str, width: float, size: float, bold: bool) -> int:
    """How many leading characters fit: at least one."""
    for count, character in enumerate(text):
        width -= size * _advance(character, bold, False)
        if width < 0:
            return max(count, 1)
    return len(text)


def is_cut(text: str, lines: list[str]) -> bool:
    """Whether wrapping left some of the text out."""
    return "".join(lines).replace(" ", "") != "".join(text.split())


def wrap(text: str, width: float, size: float, most_lines: int, bold: bool = False) -> list[str]:
    """Break at spaces, or inside a word wider than a line. An ellipsis stands for what is cut."""
    rest, lines = " ".join(text.split()), list[str]()
    while rest:
        end = _fitting(rest, width, size, bold)
        if end < len(rest):
            if len(lines) == most_lines - 1:
                end = _fitting(rest, width - text_width("…", size, bold), size, bold)
                return [*lines, rest[:end].rstrip() + "…"]
            if " " in rest[: end + 1]:
                end = rest.rindex(" ", 0, end + 1)
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return lines
