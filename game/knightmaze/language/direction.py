"""Text that runs both ways, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from itertools import groupby

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_BACKWARD = frozenset(("R", "AL"))
_UNKNOWN_TO_THE_LIBRARY = {"": "L", "B": "WS", **dict.fromkeys(("LRI", "RLI", "FSI", "PDI"), "ON")}
_QUOTED_FIRST = re.compile("^(?:'[^']*'|“[^”]*”)")
_PART = r"(?:\{[^{}]*\}|[A-Za-z0-9])"
_LEFT_TO_RIGHT_WORD = re.compile(rf"\u202a.*?\u202c|{_PART}(?:[-+=/:.,_'–]*{_PART})*%?")


def is_right_to_left(text: str) -> bool:
    """Whether its first letter is. A sentence that opens by quoting goes by its own words."""
    if text.isascii():
        return False
    classes = map(unicodedata.bidirectional, _QUOTED_FIRST.sub("", text) + text)
    return next((each for each in classes if each in ("L", *_BACKWARD)), "L") != "L"


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and not _BACKWARD.isdisjoint(map(unicodedata.bidirectional, text))


def kept_left_to_right(text: str) -> str:
    """Marked so that `20x15` or `Ctrl+Z` reads as it does alone, in a right-to-left sentence."""
    if not text or has_right_to_left(text):
        return text
    return f"{RIGHT_TO_LEFT_MARK}\u202a{text}\u202c{RIGHT_TO_LEFT_MARK}"


def unmarked(text: str) -> str:
    """Without the invisible marks that set a direction."""
    return text.translate(dict.fromkeys(map(ord, "\u200e\u200f\u202a\u202b\u202c")))


def filled_right_to_left(message: str, fields: Mapping[str, object]) -> str:
    """Each Latin word, size or field is kept whole, as is what is between U+202A and U+202C."""
    is_translated = has_right_to_left(message)

    def filled(word: re.Match[str]) -> str:
        text = unmarked(word[0])
        if fields and "{" in text:
            return kept_left_to_right(text.format_map(fields))
        return kept_left_to_right(text) if is_translated else text

    text = _LEFT_TO_RIGHT_WORD.sub(filled, message)
    opens_wrongly = has_right_to_left(text) and not is_right_to_left(text)
    return RIGHT_TO_LEFT_MARK * opens_wrongly + text


def runs(text: str) -> list[tuple[str, bool]]:
    """Its stretches from left to right, each in reading order, and whether it runs backwards."""
    if not has_right_to_left(text):
        return [(text, False)]
    return [("".join(text[at] for at in places), back) for places, back in _placed_runs(text)]


def caret_offset(text: str, caret: int, width_of: Callable[[str], float]) -> float:
    """How far from the text's left edge a caret stands, just after the letter before it."""
    if not has_right_to_left(text):
        return width_of(text[:caret])
    x = 0.0
    for places, is_backward in _placed_runs(text):
        width = width_of(text[places[0] : places[-1] + 1])
        if max(caret - 1, 0) in places:
            before = text[places[0] : caret]
            if not is_backward:
                return x + width_of(before)
            # The joiner keeps the last letter in the form that it has inside its word.
            return x + width - width_of(before + "\u200d" * text[caret : caret + 1].isalpha())
        x += width
    return x


def _placed_runs(text: str) -> list[tuple[list[int], bool]]:
    # Only the library's plain Python half gives the levels, which shaping needs.
    from bidi import algorithm

    storage, base = algorithm.get_empty_storage(), is_right_to_left(text)
    storage.update(base_level=int(base), base_dir="R" if base else "L")
    algorithm.get_embedding_levels(text, storage)
    for place, each in enumerate(storage["chars"]):
        each["place"] = place
        # The algorithm would drop the joiners, so they stand in as accents.
        own = "NSM" if each["ch"] in "\u200c\u200d" else each["type"]
        each["type"] = each["orig"] = _UNKNOWN_TO_THE_LIBRARY.get(own, own)
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    algorithm.reorder_resolved_levels(storage, False)
    return [
        (sorted(each["place"] for each in run), level % 2 == 1)
        for level, run in groupby(storage["chars"], lambda each: each["level"])
    ]
