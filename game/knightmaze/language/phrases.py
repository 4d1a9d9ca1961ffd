"""Counts, lists and times as a sentence gives them."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def joined(words: Sequence[str], last: str) -> str:
    """Like `a, b or c`, where `last` is "or"."""
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if words[1:] else words[0]


def clock_text(seconds: float) -> str:
    minutes, seconds = divmod(int(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
