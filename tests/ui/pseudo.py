"""A made-up language: English a third longer, with an accent on every vowel."""

import re
from gettext import NullTranslations

from knightmaze.language import Language
from knightmaze.ui.input.keys import Command

_ACCENTS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_FIELD_OR_WORD = re.compile(r"\{[^}]*\}|[A-Za-z]+")
_NAMES = {"knightmaze", "WASD", *(key for command in Command for key in command.keys)}


def _lengthened(match):
    word = match[0]
    if word.startswith("{"):
        return word
    # The space after a word is part of its length.
    return (word + word.lower()[1 : 1 + round((len(word) + 1) / 3)]).translate(_ACCENTS)


class _Pseudo(NullTranslations):
    def gettext(self, message):
        return _FIELD_OR_WORD.sub(_lengthened, message)

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


PSEUDO = {
    "longer": Language("xx", _Pseudo()),
    "mirrored": Language("xy", _Pseudo(), is_right_to_left=True),
}


def english_in(text, given):
    """The words that no catalogue could translate. `given` came from the player."""
    for token in re.findall(r"[\w.+/-]*\w\(?", text):
        # Squares, codes, files, calls in code, and the files of a wide board.
        is_data = token in _NAMES or token in given or re.search(r"[\d./_(]|^a[a-z]$", token)
        if len(token) > 1 and re.search("[aeiouy]", token, re.IGNORECASE) and not is_data:
            yield token
