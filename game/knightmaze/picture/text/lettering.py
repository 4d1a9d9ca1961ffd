"""Text on paper and in GIFs: its width, and its lines."""

import re

from knightmaze.language.direction import LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK
from knightmaze.picture.text.shaping import Face, width_of
from knightmaze.picture.text.wrapping import wrapped

_ADDED_BY_WRAPPING = dict.fromkeys(map(ord, LEFT_TO_RIGHT_MARK + RIGHT_TO_LEFT_MARK))


def text_width(text: str, size: float, bold: bool = False, mono: bool = False) -> float:
    return width_of(text, size, Face(bold, mono))


def single_spaced(text: str) -> str:
    """On one line. A no-break space stays, as it holds a number such as 1 728 together."""
    return re.sub(r"[^\S\xa0]+", " ", text).strip()


def wrap(text: str, width: float, size: float, most_lines: int, bold: bool = False) -> list[str]:
    """An ellipsis stands for what is cut."""
    text = single_spaced(text)
    lines = wrapped(text, lambda line: text_width(line, size, bold) <= width, most_lines)
    return [line for line in lines if line]


def is_cut(text: str, lines: list[str]) -> bool:
    """Whether wrapping left some of the text out."""
    kept, whole = ("".join(t.translate(_ADDED_BY_WRAPPING).split()) for t in ("".join(lines), text))
    return kept != whole
