"""Counts, lists and times as a sentence gives them."""

from collections.abc import Iterable, Sequence
from typing import Literal

from knightmaze.language import current, is_right_to_left, tr, trc
from knightmaze.language.direction import kept_left_to_right


def counted(number: int, noun: str) -> str:
    """For the command line, which is in English. Anything else counts with `trn`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def numeral(number: float, spec: str = ",") -> str:
    """A number that stands alone. In a sentence, `tr` writes it the same way."""
    return current().separators.written(number, spec)


def listed(words: Iterable[str]) -> str:
    """Like `a, b, c`."""
    return trc("between the items of a list", ", ").join(_in_reading_order(words))


def _in_reading_order(items: Iterable[str]) -> Iterable[str]:
    return map(kept_left_to_right, items) if is_right_to_left() else items


def joined(words: Sequence[str], last: Literal["and", "or"]) -> str:
    """Like `a, b or c`."""
    if not words[1:]:
        return words[0]
    first = listed(words[:-1])
    if last == "or":
        return tr("{first} or {last}", first=first, last=words[-1])
    return tr("{first} and {last}", first=first, last=words[-1])


def dotted(details: Sequence[str]) -> str:
    """Like `Maze · 20x15 · Hard`."""
    return " · ".join(_in_reading_order(filter(None, details)))


def out_of(part: int, whole: int) -> str:
    return tr("{part:,} of {whole:,}", part=part, whole=whole)


def clock_text(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
