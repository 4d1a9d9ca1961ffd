"""A user's words, made fit to print."""

import unicodedata
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from knightmaze.core.errors import quote
from knightmaze.language import tr
from knightmaze.picture.fonts import font_path

_LONGEST = 1000
"""More than any heading can show."""
_NOT_XML = "\ufffe\uffff"


@cache
def embedded_font(bold: bool, mono: bool) -> TTFont:
    path = font_path(bold, mono)
    font = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(font)
    return font


def clean(text: str) -> str:
    """On one line, with accents joined to their letters and nothing that is not text."""
    line = unicodedata.normalize("NFC", " ".join(text.split())[:_LONGEST])
    return "".join(
        character
        for character in line
        if unicodedata.category(character) not in (tr("Cc"), tr("Cf"), tr("Cs"))
        and character not in _NOT_XML
    ).strip()


def lacking(text: str, bold: bool = True, mono: bool = False) -> list[str]:
    """The characters that the font has no shape for."""
    glyphs = embedded_font(bold, mono).face.charToGlyph
    return [character for character in dict.fromkeys(text) if not glyphs.get(ord(character))]


def title_warnings(title: str) -> list[str]:
    if missing := lacking(title):
        return [
            tr("The font lacks {text}: a box may be printed instead.", text=quote("".join(missing)))
        ]
    if any(unicodedata.bidirectional(character) in ("R", "AL") for character in title):
        return [
            tr(
                "The title {text} reads from right to left, and may be printed backwards.",
                text=quote(title),
            )
        ]
    return []
