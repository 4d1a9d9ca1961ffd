"""One of our own level files."""

import re

from knightmaze.formats import level_file
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.language import marked

_SIGNATURE = re.compile(
    r"^[^\S\n]*+(?:format\s*+=\s*+[0-9\"']|drawing\s*+=|kind\s*+=)", re.I | re.M
)


def _claim_file(source: Source) -> Claim | None:
    head = source.text[:100_000].lstrip("\ufeff")
    if "=" not in head or not _SIGNATURE.search(head):
        return None
    return Claim(Fit.SIGNED, lambda: Reading(level_file.loads(source.text, source.pulse)))


LEVEL_FILE = Reader(marked("Level file"), _claim_file)
