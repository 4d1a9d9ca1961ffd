"""A map of the MovingAI benchmarks. It is walked in four directions, whatever its type says."""

import re
from functools import partial

from knightmaze.core.errors import quote
from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.language import marked, tr

_HEADER = re.compile(r"(?:type \w+ )?height ([0-9]{1,6}) width ([0-9]{1,6}) map", re.I)
_MEANINGS = bytes.maketrans(b".GS@OTW", b"   ####")


def _claim(source: Source) -> Claim | None:
    for count, line in enumerate(source.lines[:10], 1):
        if line.text.strip().lower() == "map":
            above = " ".join(" ".join(each.text[:40].split()) for each in source.lines[:count])
            if header := _HEADER.search(above):
                height, width = map(int, header.groups())
                return Claim(Fit.SIGNED, partial(_read, source, count, width, height))
    return None


def _read(source: Source, first: int, width: int, height: int) -> Reading:
    lines = [line for line in source.lines[first:] if line.text.strip()]
    if len(lines) != height or not height:
        counts = {"found": len(lines), "height": height}
        raise source.lines[first - 1].fault(
            tr("The map has {found} rows, but its height is given as {height}.", **counts)
        )
    rows = []
    for line in lines:
        text = line.text.strip()
        if strange := re.search("[^.GS@OTW]", text, re.I | re.A):
            raise line.fault(
                tr("{symbol} means nothing in a MovingAI map.", symbol=quote(strange[0]))
            )
        if len(text) != width:
            sentence = marked("This row has {found} squares, but others have {width}.")
            raise line.fault(tr(sentence, found=len(text), width=width))
        rows.append(text.upper().encode().translate(_MEANINGS))
    return plans.read(plans.Plan(rows, lines), source.hints, source.pulse).assuming(
        tr("Trees, water and what is out of bounds are taken as walls."),
        tr("The map is walked in four directions, with no diagonal steps."),
    )


READER = Reader(marked("MovingAI map"), _claim, ("start", "exit"))
