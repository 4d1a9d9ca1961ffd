"""Fitting text into a width, for the screen and for paper."""

import unicodedata
from bisect import bisect_left
from collections.abc import Callable

from knightmaze.language.direction import (
    LEFT_TO_RIGHT_MARK,
    RIGHT_TO_LEFT_MARK,
    has_right_to_left,
    is_right_to_left,
)

Fits = Callable[[str], bool]


def shortened(text: str, fits: Fits) -> str:
    """The text, or as much of it as fits before an ellipsis."""
    return (
        text if fits(text) else text[: _fitting(text, lambda part: fits(part + "…"))].rstrip() + "…"
    )


def wrapped(text: str, fits: Fits, most_lines: int = 0) -> list[str]:
    """Break at spaces or, in a word wider than a line, after any hyphen or slash."""
    lines: list[str] = []
    for rest in text.split("\n"):
        first, mark = len(lines), _mark_of(rest)
        while (length := _fitting(rest, fits)) < len(rest):
            if len(lines) + 1 == most_lines:
                rest = shortened(rest, fits)
                break
            space = rest.rfind(" ", 0, length + 1)
            joint = max(rest.rfind(each, 0, length) for each in "-/\\") + 1
            length = space if space > 0 else joint or max(length, 1)
            lines.append(rest[:length])
            rest = rest[length:].lstrip(" ")
        lines.append(rest)
        lines[first + 1 :] = [mark + line for line in lines[first + 1 :]]
    return lines


def _mark_of(paragraph: str) -> str:
    """What makes its later lines run the way that its first does."""
    if not has_right_to_left(paragraph):
        return ""
    return RIGHT_TO_LEFT_MARK if is_right_to_left(paragraph) else LEFT_TO_RIGHT_MARK


def _fitting(text: str, fits: Fits) -> int:
    """How many leading characters fit, without parting a letter from its accent."""
    most = 128
    while fits(text[:most]):
        if most >= len(text):
            return len(text)
        most *= 2
    length = bisect_left(range(1, min(most, len(text))), True, key=lambda n: not fits(text[:n]))
    while length > 1 and unicodedata.combining(text[length]):
        length -= 1
    return length
