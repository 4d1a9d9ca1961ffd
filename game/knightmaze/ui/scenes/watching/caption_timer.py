"""Time to read a lesson's captions, which change at every step.

Most say again what an earlier one said, of other squares. So playing stops long enough to read
each new sort of caption, and runs through the repeats.
"""

import re
from difflib import SequenceMatcher

_LETTERS_A_SECOND, _LEAST_SECONDS = 18, 1.5
_ALIKE = 0.7
_WORD_WITHOUT_DIGITS = re.compile(r"\b[^\W\d]+\b")


class CaptionTimer:
    def __init__(self) -> None:
        self._read: set[tuple[str, ...]] = set()
        self._seconds_left = 0.0

    @property
    def is_reading(self) -> bool:
        return self._seconds_left > 0

    def meet(self, caption: str) -> None:
        words = tuple(_WORD_WITHOUT_DIGITS.findall(caption))
        if words in self._read:
            return
        if all(SequenceMatcher(None, words, other).ratio() < _ALIKE for other in self._read):
            self._seconds_left = max(len(caption) / _LETTERS_A_SECOND, _LEAST_SECONDS)
        self._read.add(words)

    def wait(self, seconds: float) -> None:
        self._seconds_left -= seconds
