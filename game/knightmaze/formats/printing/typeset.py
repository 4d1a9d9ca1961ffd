"""A user's words, made fit to print."""

import unicodedata
from collections.abc import Iterator, Sequence

import numpy as np

from knightmaze.core.errors import quote
from knightmaze.language import tr
from knightmaze.language.direction import is_right_to_left
from knightmaze.picture.palette import BLACK, Colour
from knightmaze.picture.shapes import Strokes, Text
from knightmaze.picture.text.lettering import single_spaced, text_width, wrap
from knightmaze.picture.text.shaping import Face, lacking

_LONGEST = 1000
"""More than any heading can show."""
_NOT_XML = dict.fromkeys((0xFFFE, 0xFFFF))
_SHAPING = "\u200c\u200d\u200e\u200f\u202a\u202b\u202c"
"""Joiners, and the marks that set a direction. Those that override one are dropped."""


def clean(text: str) -> str:
    """On one line, with accents joined to their letters and nothing that is not text."""
    line = unicodedata.normalize("NFC", single_spaced(text)[:_LONGEST])
    return "".join(
        character
        for character in line.translate(_NOT_XML)
        if unicodedata.category(character) not in ("Cc", "Cf", "Cs") or character in _SHAPING
    ).strip()


def title_warnings(title: str) -> Iterator[str]:
    if missing := "".join(lacking(title, Face(bold=True))):
        yield tr("The font lacks {text}: a box may be printed instead.", text=quote(missing))


def flush(line: str, left: float, width: float, y: float, size: float, bold: bool = False) -> Text:
    """The line against the margin from which it is read."""
    anchor = is_right_to_left(line)
    return Text(line, left + anchor * width, y, size, bold=bold, anchor=int(anchor))


def fitted(title: str, width: float, fits: Sequence[tuple[float, int]]) -> tuple[float, list[str]]:
    """The first of these sizes at which it takes no more than its number of lines, and those."""
    for size, most in fits:
        words_fit = all(text_width(word, size, bold=True) <= width for word in title.split())
        if words_fit and len(wrap(title, width, size, most + 1, bold=True)) <= most:
            break
    return size, wrap(title, width, size, most, bold=True)


def rule(left: float, right: float, y: float, colour: Colour = BLACK) -> Strokes:
    return Strokes(np.array([(left, y, right, y)], np.float64), colour, 0.5)
