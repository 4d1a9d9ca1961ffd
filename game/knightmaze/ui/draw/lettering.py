"""Measuring and wrapping text at the screen's own pixel size."""

import re
from collections.abc import Callable
from functools import lru_cache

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
        """The text, or as much of it as fits before an ellipsis."""
        if self.width_of(text, style) <= width:
            return text
        return text[: self._fitting(text, style, width, "…")].rstrip() + "…"

    def _wrapped(self, text: str, style: Type, width: float) -> tuple[str, ...]:
        lines: list[str] = []
        for rest in text.split("\n"):
            while self.width_of(rest, style) > width:
                length = max(self._fitting(rest, style, width), 1)
                space = rest.rfind(" ", 0, length + 1)
                joint = max(rest.rfind(c, 0, length) for c in "-/\\") + 1
                length = space if space > 0 else joint or length
                lines.append(rest[:length])
                rest = rest[length:].lstrip(" ")
            lines.append(rest)
        return tuple(lines)

    def _fitting(self, text: str, style: Type, width: float, ending: str = "") -> int:
        """How many leading characters fit before `ending`."""
        low, high = 0, len(text)
        while low < high:
            middle = (low + high + 1) // 2
            fits = self.width_of(text[:middle] + ending, style) <= width
            low, high = (middle, high) if fits else (low, middle - 1)
        return low
