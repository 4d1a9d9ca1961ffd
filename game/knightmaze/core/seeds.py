"""Fresh seeds that are easy to say and to type."""

import os

USUAL_SEED = "otter"
"""For what should come out the same each time, unless the player names another."""

_CONSONANTS = "bdfghjklmnprstvz"
_VOWELS = "aeiou"
_SYLLABLES = [consonant + vowel for consonant in _CONSONANTS for vowel in _VOWELS]
# Pupils read these aloud, so no seed may hold one.
_RUDE = (
    "fag", "fuk", "nig", "neg", "naz", "rape", "pedo", "pis", "tit", "put", "pene", "peni",
    "homo", "paki", "kike", "dik", "jap", "jiz", "kum", "kok", "kak", "pus", "dago", "lez",
    "semen", "bum", "vag", "mofo", "nude", "pube", "sod",
)  # fmt: skip


def random_seed() -> str:
    """Three syllables and two digits, like `lumora42`: one of about forty million."""
    while True:
        number = int.from_bytes(os.urandom(8), "big")
        word = ""
        for _ in range(3):
            number, index = divmod(number, len(_SYLLABLES))
            word += _SYLLABLES[index]
        if not any(part in word for part in _RUDE):
            return f"{word}{10 + number % 90}"
