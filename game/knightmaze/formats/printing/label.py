"""A puzzle's label: its code as a QR and as text."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
import segno

from knightmaze.formats.printing.page import DOT
from knightmaze.language import is_right_to_left, tr
from knightmaze.picture.palette import BLACK, WHITE
from knightmaze.picture.shapes import Box, Mosaic, Shape, Text
from knightmaze.picture.text.lettering import text_width
from knightmaze.play.codes.links import link

LONGEST_QR, LONGEST_TEXT = 1200, 4500
"""In characters. A longer one would crowd its puzzle off the page."""

_LONGEST_USUAL = 200
_QUIET = 36 * DOT
"""A QR needs four blank modules around it."""
_LEADING = 1.2


class Label:
    def __init__(self, code: str, site: str = "") -> None:
        """With a site the QR is a link, unless only the bare code would fit."""
        self.code = code
        self._scanned = link(site, code) if len(link(site, code)) <= LONGEST_QR else code
        # A long code gets smaller type, smaller modules and less error correction.
        is_usual = len(code) <= _LONGEST_USUAL
        self._size, self._module, self._error = (8.5, 8, "m") if is_usual else (6.5, 6, "l")

    @property
    def shortfall(self) -> str | None:
        """What is left out, and why."""
        if len(self.code) > LONGEST_TEXT:
            return tr("The code is too long for a QR or for the page, so it is left out")
        if len(self.code) > LONGEST_QR:
            return tr("The code is too long for a QR, so it is printed as text only")
        return None

    @cached_property
    def _modules(self) -> np.ndarray[tuple[int, ...], np.dtype[np.uint8]]:
        if self.shortfall:
            return np.zeros((0, 0), np.uint8)
        return np.array(segno.make_qr(self._scanned, error=self._error).matrix, np.uint8)

    @property
    def _qr_side(self) -> float:
        return len(self._modules) * self._module * DOT

    @property
    def _indent(self) -> float:
        return self._qr_side and self._qr_side + _QUIET

    def _lines(self, width: float) -> list[str]:
        if len(self.code) > LONGEST_TEXT:
            return [tr("(This level's code is too long to print.)")]
        room = max(int((width - self._indent) / text_width("m", self._size, mono=True)), 8)
        rest, lines = self.code, []
        while len(rest) > room:
            # A reader of PDFs takes a hyphen that ends a line for a break in a word, and drops it.
            hyphen = rest.rfind("-", room // 2, room + 1)
            end = hyphen if hyphen > 0 else room
            lines.append(rest[:end])
            rest = rest[end:]
        return [*lines, rest]

    def height(self, width: float) -> float:
        return _QUIET + max(self._qr_side, len(self._lines(width)) * self._size * _LEADING)

    def shapes(self, left: float, top: float, width: float) -> Iterator[Shape]:
        side, mirrored = self._qr_side, is_right_to_left()
        qr = left + (width - side) * mirrored
        # On whole dots, every module of the QR is the same size.
        qr, top = qr - qr % DOT, top - top % DOT + _QUIET
        if side:
            yield Mosaic(Box(qr, top, side, side), self._modules, (WHITE, BLACK))
        lines, pitch = self._lines(width), self._size * _LEADING
        top += max(side - len(lines) * pitch, 0) / 2 + self._size
        start = qr + self._indent
        if mirrored:
            longest = max(text_width(line, self._size, mono=True) for line in lines)
            start = left + width - self._indent - longest
        for index, line in enumerate(lines):
            yield Text(line, start, top + index * pitch, self._size, mono=True)
