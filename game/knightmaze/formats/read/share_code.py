"""A share code, alone or in a message."""

from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.language import marked
from knightmaze.play import codes


def _claim_code(source: Source) -> Claim | None:
    if not codes.looks_like_code(source.text):
        return None
    # With no line of its own that could be a drawing's, it need not wait for the other readers.
    fit = Fit.CODED if "\n" in source.text.strip() else Fit.SIGNED
    return Claim(fit, lambda: Reading(codes.decode(source.text, source.pulse), is_code=True))


SHARE_CODE = Reader(marked("Share code"), _claim_code)
