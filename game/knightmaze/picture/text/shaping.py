"""A line of text as glyphs, shaped and drawn by HarfBuzz alike on every platform."""

import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
import uharfbuzz as hb

from knightmaze.language.direction import runs
from knightmaze.picture.model import Bytes
from knightmaze.picture.text.fonts import font_path

_EM = 2048
"""The units to which every font is scaled."""


class Face(NamedTuple):
    bold: bool = False
    mono: bool = False
    kerned: bool = False
    """Paper is not: there, plain text is left to the viewer, which sets it letter by letter."""


class Glyph(NamedTuple):
    font: Any
    number: int
    x: int
    y: int


@cache
def _font(bold: bool, mono: bool, arabic: bool) -> Any:
    font = hb.Font(hb.Face(font_path(bold, mono, arabic).read_bytes()))
    font.scale = _EM, _EM
    return font


@lru_cache(maxsize=4096)
def _has(character: str, face: Face, arabic: bool) -> bool:
    return _font(face.bold, face.mono, arabic).get_nominal_glyph(ord(character)) is not None


def lacking(text: str, face: Face) -> list[str]:
    """The characters that no font has a shape for."""
    return [
        each
        for each in dict.fromkeys(text)
        if not (_is_unseen(each) or _has(each, face, False) or _has(each, face, True))
    ]


def is_plain(text: str, face: Face) -> bool:
    """Whether it comes out right in the first font, a letter at a time from left to right."""
    return text.isascii() or all(
        _has(each, face, False)
        and unicodedata.bidirectional(each) not in ("R", "NSM", "BN")
        and not _is_unseen(each)
        for each in set(text)
    )


def _is_unseen(character: str) -> bool:
    return unicodedata.category(character) == "Cf"


def _by_font(run: str, face: Face) -> Iterator[tuple[str, bool]]:
    """Its parts, and whether each needs the Arabic font. Accents and joiners stay with a letter."""
    arabic = False

    def needs_arabic(character: str) -> bool:
        nonlocal arabic
        if unicodedata.category(character) not in ("Mn", "Cf"):
            arabic = not _has(character, face, False) and _has(character, face, True)
        return arabic

    for needed, part in groupby(run, needs_arabic):
        yield "".join(part), needed


@lru_cache(maxsize=4096)
def shaped(text: str, face: Face) -> tuple[tuple[Glyph, ...], int]:
    """Its glyphs from left to right, and its width."""
    glyphs, x = [], 0
    for run, is_backward in runs(text):
        parts = [(run, False)] if run.isascii() else list(_by_font(run, face))
        for part, arabic in parts[::-1] if is_backward else parts:
            font, buffer = _font(face.bold, face.mono, arabic), hb.Buffer()
            buffer.add_codepoints(list(map(ord, part)))
            buffer.direction = "rtl" if is_backward else "ltr"
            buffer.guess_segment_properties()
            hb.shape(font, buffer, {} if arabic else {"kern": face.kerned, "liga": False})
            for info, at in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
                glyphs.append(Glyph(font, info.codepoint, x + at.x_offset, at.y_offset))
                x += at.x_advance
    return tuple(glyphs), x


def width_of(text: str, size: float, face: Face) -> float:
    return shaped(text, face)[1] * size / _EM


def coverage(text: str, size: float, face: Face) -> tuple[Bytes, int, int]:
    """Its pixels, and where their top left corner lies from the start of the baseline."""
    draw, scale = hb.RasterDraw(), size / _EM
    for glyph in shaped(text, face)[0]:
        draw.transform = scale, 0, 0, -scale, glyph.x * scale, -glyph.y * scale
        draw.draw_glyph(glyph.font, glyph.number)
    image = draw.render()
    box = image.extents
    if not box.width or not box.height:
        return np.zeros((1, 1), np.uint8), 0, 0
    rows = np.frombuffer(image.buffer, np.uint8).reshape(box.height, box.stride)
    return rows[:, : box.width], box.x_origin, box.y_origin


class _Pen:
    """Collects HarfBuzz's outlines, with every curve as a cubic."""

    def __init__(self) -> None:
        self.steps: list[tuple[str, tuple[tuple[float, float], ...]]] = []

    def moveTo(self, point: Any) -> None:
        self.steps.append(("M", (point,)))

    def lineTo(self, point: Any) -> None:
        self.steps.append(("L", (point,)))

    def curveTo(self, *points: Any) -> None:
        self.steps.append(("C", points))

    def qCurveTo(self, control: Any, end: Any) -> None:
        ends = self.steps[-1][1][-1], end
        self.curveTo(*(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in ends), end)

    def closePath(self) -> None:
        self.steps.append(("Z", ()))


def outline(text: str, size: float, face: Face) -> Iterator[tuple[str, list[tuple[float, float]]]]:
    """Steps M, L, C and Z with their points, from the start of the baseline and with y down."""
    scale = size / _EM
    for glyph in shaped(text, face)[0]:
        glyph.font.draw_glyph_with_pen(glyph.number, pen := _Pen())
        for step, points in pen.steps:
            yield step, [((glyph.x + x) * scale, -(glyph.y + y) * scale) for x, y in points]
