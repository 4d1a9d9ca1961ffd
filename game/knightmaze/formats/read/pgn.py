"""What a PGN file has beside the moves: tags, comments, a result and the first square."""

import re
from collections.abc import Sequence

from knightmaze.core.grid import Grid, file_name
from knightmaze.formats.lines import TextLine

_TAG = re.compile(r'\s*\[\w+ +".*"\]\s*')
_FEN = re.compile(
    r"(?<![\w/])(?:[pnbrqk0-9]{1,26}+/){2,25}+[pnbrqk0-9]{1,26}+(?= [wb]\b|\"|$)", re.I
)
_ASIDE = re.compile(r"\{[^}]*+\}?|;.*|\$[0-9]+|\b(?:1-0|0-1|1/2-1/2|z0)\b|[+#!?]|(?<=n)x", re.I)


def moves_only(lines: Sequence[TextLine]) -> Sequence[TextLine]:
    """Lines that are not PGN are left as they are."""
    if not any(_TAG.fullmatch(line.text) for line in lines[:20]):
        return lines
    bare, in_comment = [], False
    for number, text in lines:
        if not _TAG.fullmatch(text):
            text = "{" + text if in_comment else text
            in_comment = text.rfind("{") > text.rfind("}")
            bare.append(TextLine(number, _ASIDE.sub(lambda m: "" if m[0] in "xX" else " ", text)))
    return bare


def ranks_of(fen: str) -> list[str]:
    """From the top, with a dot for each empty square."""
    return re.sub("[0-9]+", lambda run: "." * min(int(run[0]), 99), fen).split("/")


def set_up(lines: Sequence[TextLine]) -> tuple[Grid, str, TextLine] | None:
    """The board of a FEN with one knight, its square, and the line that says so."""
    for line in lines[:30]:
        if (fen := _FEN.search(line.text[:1000])) and (
            "fen" in line.text.lower() or "n" in fen[0].lower()
        ):
            ranks = ranks_of(fen[0])
            knights = [
                f"{file_name(file)}{len(ranks) - row}"
                for row, rank in enumerate(ranks)
                for file, piece in enumerate(rank)
                if piece in "Nn"
            ]
            if len(knights) == 1 == len({*map(len, ranks)}):
                return Grid(len(ranks[0]), len(ranks)), knights[0], line
    return None
