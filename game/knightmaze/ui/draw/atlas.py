"""One texture that holds the text and icons in use, each rasterised once at its exact size."""

import math
import re
from collections.abc import Callable, Hashable
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.model import Bytes
from knightmaze.picture.text.wrapping import shortened, wrapped
from knightmaze.ui.host import Mask, Rasteriser
from knightmaze.ui.theme import Type

_RUNS = re.compile("[0-9]|[^0-9]+")


class Lettering:
    """Measures and wraps text at the screen's own pixel size."""

    def __init__(self, measure: Callable[[str, Type], float]) -> None:
        self._measure = lru_cache(maxsize=4096)(measure)
        self.runs_of = lru_cache(maxsize=1024)(self._runs_of)
        self.shortened = lru_cache(maxsize=512)(self._shortened)
        self.wrapped = lru_cache(maxsize=256)(self._wrapped)

    def width_of(self, text: str, style: Type) -> float:
        return self.runs_of(text, style)[1]

    def _runs_of(self, text: str, style: Type) -> tuple[tuple[tuple[str, float], ...], float]:
        """The pieces to draw, each with its offset, and the whole width.

        Digits stand alone, so that a counter that changes in every frame needs no new sprite.
        """
        runs, x = [], 0.0
        for run in _RUNS.findall(text) if text.isascii() else [text]:
            runs.append((run, x))
            x += self._measure(run, style)
        return tuple(runs), x

    def _shortened(self, text: str, style: Type, width: float) -> str:
        return shortened(text, lambda line: self.width_of(line, style) <= width)

    def _wrapped(self, text: str, style: Type, width: float) -> tuple[str, ...]:
        return tuple(wrapped(text, lambda line: self.width_of(line, style) <= width))


SIDE = 2048
LARGEST_SPRITE = 256
"""Bigger icons are stretched, so that a frame's sprites always fit."""

_Drawings = dict[Hashable, tuple[list[float], list[Any], object]]


class Sprite(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    left: int
    top: int


class AtlasFull(Exception):
    """Clear the atlas and lay the frame out again."""


class Atlas:
    def __init__(self, rasteriser: Rasteriser) -> None:
        self._rasteriser, self.lettering = rasteriser, Lettering(rasteriser.width)
        self.clear()

    def clear(self) -> None:
        self.pending: list[tuple[int, int, Bytes]] = []
        """What the renderer has yet to upload."""
        self._sprites: dict[Hashable, Sprite] = {}
        self.drawn: _Drawings = {}
        self.drawn_before: _Drawings = {}
        """For `canvas.replayed`. They point at sprites, and so go when those do."""
        self._shelves: dict[int, tuple[int, int]] = {}
        self._next_shelf = 0

    def text(self, text: str, style: Type) -> Sprite:
        key = text, style
        return self._sprites.get(key) or self._add(key, lambda: self._rasteriser.text(text, style))

    def icon(self, icon: Icon | Stencil, size: int, spread: float = 0) -> Sprite:
        """`spread`, a share of the size, makes it that much larger all round: an outline."""
        key = icon, size, spread = icon, min(size, LARGEST_SPRITE), spread
        return self._sprites.get(key) or self._add(
            key,
            lambda: _spread(self._rasteriser.icon(icon, size), spread and max(spread * size, 1)),
        )

    def _add(self, key: Hashable, make: Callable[[], Mask]) -> Sprite:
        coverage, left, top = make()
        # A clear border keeps neighbours, and what was there before, from bleeding in.
        inner = coverage[:, : SIDE - 2]
        rows, columns = inner.shape
        framed = np.zeros((rows + 2, columns + 2), np.uint8)
        framed[1:-1, 1:-1] = inner
        height = -(-(rows + 2) // 8) * 8
        x, y = self._shelves.get(height, (SIDE, 0))
        if x + columns + 2 > SIDE:
            x, y = 0, self._next_shelf
            self._next_shelf += height
            if self._next_shelf > SIDE:
                raise AtlasFull
        self._shelves[height] = x + columns + 2, y
        self.pending.append((x, y, framed))
        sprite = Sprite(x + 1, y + 1, columns, rows, left, top)
        self._sprites[key] = sprite
        return sprite


def _spread(mask: Mask, reach: float) -> Mask:
    if not reach:
        return mask
    border, (rows, columns) = math.ceil(reach), mask.coverage.shape
    result = np.zeros((rows + 2 * border, columns + 2 * border), np.uint8)
    for down, right in product(range(2 * border + 1), repeat=2):
        beyond = math.hypot(right - border, down - border) - reach
        if -2 < beyond < 1:
            part = result[down : down + rows, right : right + columns]
            np.maximum(part, (mask.coverage * min(1 - beyond, 1.0)).astype(np.uint8), out=part)
    inner = result[border:-border, border:-border]
    np.maximum(inner, mask.coverage, out=inner)
    return Mask(result)
