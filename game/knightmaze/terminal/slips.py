"""Guessing what a mistyped word was meant to be."""

from collections.abc import Iterable

_LEAST_LIKENESS = 0.75
"""Two letters of four changing places reach it. Two different words seldom do."""


def did_you_mean(typed: str, names: Iterable[str]) -> str:
    """The end of a sentence, or nothing if no name is like it or holds it."""
    from difflib import get_close_matches

    # The dashes that all options share would make any two look alike.
    word, bare = typed[:40].lower().lstrip("-"), {name.lstrip("-"): name for name in names}
    close = get_close_matches(word, bare, 1, _LEAST_LIKENESS)
    close += [name for name in bare if len(word) > 2 and word in name]
    return f"did you mean {bare[close[0]]}?" if close else ""
