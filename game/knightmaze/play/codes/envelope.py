"""Sealing words with a checksum, and finding them again in whatever text they arrive in."""

import hashlib
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from knightmaze.core.work import Pulse

CONSONANTS = "bcdfghjklmnpqrstvwxz"
"""With no vowel, a checksum spells no word."""
CHECK_LENGTH = 6

# These bounds keep the search linear in the length of the text.
_MOST_WORDS = 256
_MOST_CANDIDATES = 16
_LONGEST_NAME = 16

_CHECK = f"[{CONSONANTS}]{{{CHECK_LENGTH}}}"
_VERSION_AND_SIZE = r"[0-9]{1,3}-[0-9]{1,18}x[0-9]{1,18}-"
_ANY_BEGINNING = re.compile(f"(?<=[a-z]){_VERSION_AND_SIZE}")
_ENDING = re.compile(f"x[0-9]{{1,4}}-(?:[a-z0-9-]{{1,200}}-)?{_CHECK}(?![a-z0-9])")
_WORD = re.compile("[a-z0-9]*")
_GAPS = dict.fromkeys(map(ord, " \t\n\r\v\f>"))
_LOOK_ALIKES = {"×": "x", "−": "-", "⁃": "-", "ー": "-", "İ": "i", "ı": "i"}
_INVISIBLE = frozenset("\u034f\u115f\u1160\u3164\ufe0e\ufe0f")


def seal(words: Sequence[str]) -> str:
    body = "-".join(words)
    return f"{body}-{_checksum(hashlib.sha256(body.encode()).digest())}"


def _checksum(digest: bytes) -> str:
    number, base = int.from_bytes(digest[:8], "big"), len(CONSONANTS)
    return "".join(CONSONANTS[number // base**place % base] for place in range(CHECK_LENGTH))


def fold(text: str) -> str:
    """Undo what keyboards, word processors and chat apps do to a code."""
    if not text.isascii():
        # Character by character: normalising a whole text takes quadratic time on piled accents.
        text = text.translate({ord(each): _plain(each) for each in set(text)})
    # A link that has been through a mail filter may have its hyphens escaped.
    return text.lower().replace("%2d", "-")


def _plain(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Cf" or character in _INVISIBLE:
        return ""
    if category == "Pd":
        return "-"
    if character.isspace():
        return " "
    plain = _LOOK_ALIKES.get(character) or unicodedata.normalize("NFKC", character)
    return plain if plain.isascii() else "?"


def has_remains(folded: str, names: Collection[str]) -> bool:
    """Whether the text holds what looks like the beginning or the end of a code."""
    beginning = f"(?:{'|'.join(names)})[0-9]{{1,3}}-[0-9]"
    return bool(re.search(beginning, folded) or _ENDING.search(folded))


def unseal(folded: str, names: Collection[str], pulse: Pulse) -> list[list[str]]:
    """The words of each code in the text whose checksum is right, without the checksum.

    Spaces and line breaks count for nothing, so only the checksum tells where a code ends.
    """
    text = re.sub("--+", "-", folded.translate(_GAPS))
    found = []
    for start in _starts(text, names):
        pulse(None)
        if words := _sealed_words(text, start):
            found.append(words)
    return found


def _starts(text: str, names: Collection[str]) -> Iterator[int]:
    for match in islice(_ANY_BEGINNING.finditer(text), _MOST_CANDIDATES):
        end = match.start()
        before = text[max(end - _LONGEST_NAME, 0) : end]
        lengths = [len(name) for name in names if before.endswith(name)]
        # A later release may know more names, and a sentence may have run into this one.
        yield from (end - length for length in lengths or range(1, len(before) + 1))


def _sealed_words(text: str, start: int) -> list[str]:
    """The longest run of words from `start` that is followed by its checksum."""
    words: list[str] = []
    sealed = 0
    digest = hashlib.sha256()
    while len(words) < _MOST_WORDS and (match := _WORD.match(text, start)):
        digest.update(f"-{match[0]}".encode() if words else match[0].encode())
        words.append(match[0])
        start = match.end() + 1
        if text[match.end() : start] != "-":
            break
        if len(words) > 1 and text.startswith(_checksum(digest.digest()), start):
            sealed = len(words)
    return words[:sealed]
