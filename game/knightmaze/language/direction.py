"""Text that runs both ways, by Unicode's bidirectional algorithm."""

import re
import unicodedata
from collections.abc import Callable, Mapping

LEFT_TO_RIGHT_MARK, RIGHT_TO_LEFT_MARK = "\u200e", "\u200f"
_BACKWARD = frozenset(("R", "AL"))
_STAND_INS = {"": "\U0010fffd", "B": " ", **dict.fromkeys(("LRI", "RLI", "FSI", "PDI"), "")}
"""For the classes of character that the library does not know."""
_JOINERS, _ACCENTS = "\u200c\u200d", "\U000e01ed\U000e01ee"
"""The library would drop the joiners, so unseen accents stand in for them."""
_PARTS = {"R": "R", "AL": "R", "NSM": "m", "BN": "m", "WS": " "}
_RUN = re.compile("(R(?:[m ]*R)*m*)|[^R]+")
"""Over those parts: backward letters with their accents and the spaces between, or the rest."""
_SIGNS = "WS", "ON", "CS", "ES"
_CARET_ON_WORD, _CARET_AMONG_SIGNS = "\U000e01ef", "\ufffb"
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
    """Its stretches from left to right, each in reading order, and whether it runs backwards.

    Only words and the spaces between them do. A bracket among them comes already mirrored.
    """
    if not has_right_to_left(text):
        return [(text, False)]
    from bidi.algorithm import get_display

    known = "".join(_STAND_INS.get(unicodedata.bidirectional(each), each) for each in text)
    base = "R" if is_right_to_left(text) else "L"
    shown = get_display(known.translate(str.maketrans(_JOINERS, _ACCENTS)), base_dir=base)
    shown = shown.translate(str.maketrans(_ACCENTS, _JOINERS))
    parts = "".join(_PARTS.get(unicodedata.bidirectional(each), "L") for each in shown)
    letters = re.compile(".m*")
    found = []
    for run in _RUN.finditer(parts):
        each = [shown[slice(*letter.span())] for letter in letters.finditer(parts, *run.span())]
        found.append(("".join(each[::-1] if run[1] else each), bool(run[1])))
    return found


def caret_offset(text: str, caret: int, width_of: Callable[[str], float]) -> float:
    """How far from the text's left edge a caret stands, just after the letter before it."""
    if not has_right_to_left(text):
        return width_of(text[:caret])
    if not caret and text[0].isalnum() and not has_right_to_left(text[0]):
        return caret_offset(text, 1, width_of) - width_of(text[0])
    # An unseen mark is laid out with the text: an accent on a word, or else one more sign.
    is_on_word = caret and unicodedata.bidirectional(text[caret - 1]) not in _SIGNS
    mark = _CARET_ON_WORD if is_on_word else _CARET_AMONG_SIGNS
    marked = runs(text[:caret] + mark + text[caret:])
    if caret and _forward_part(marked).replace(mark, "") != _forward_part(runs(text)):
        # It has split a number such as 3.5, which runs forwards.
        return caret_offset(text, caret - 1, width_of) + width_of(text[caret - 1])
    x = 0.0
    for run, is_backward in marked:
        before, found, after = run.partition(mark)
        if found and not is_backward:
            return x + width_of(before)
        x += width_of(before + after)
        if found:
            # The joiner keeps the last letter in the form that it has inside its word.
            return x - width_of(before + "\u200d" * after[:1].isalpha())
    return x


def _forward_part(found: list[tuple[str, bool]]) -> str:
    return "".join(run for run, is_backward in found if not is_backward).replace(" ", "")
