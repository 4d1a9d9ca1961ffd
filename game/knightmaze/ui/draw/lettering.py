"""Measuring and wrapping text at the screen's own pixel size."""

import re
from collections.abc import Callable
from functools import lru_cache

from knightmaze.picture.text.wrapping import shortened, wrapped
from knightmaze.ui.theme import Type

_RUNS = re.compile("[0-9]|[^0-9]+")


class Lettering:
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
