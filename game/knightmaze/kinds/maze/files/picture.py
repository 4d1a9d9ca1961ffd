"""A black-and-white picture of a maze, a pixel a square or enlarged."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.formats.lines import Line
from knightmaze.formats.read import bitmap
from knightmaze.formats.read.bitmap import BLACK, COLOURED, GREEN, RED, WHITE
from knightmaze.formats.read.reader import Claim, Fit, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.maze.files import legend
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files.sketch import Sketch
from knightmaze.language import marked, tr

_WORDS = {"K": "BLACK", "W": "WHITE"}


def _claim(source: Source) -> Claim | None:
    return Claim(Fit.SIGNED, lambda: _read(source)) if bitmap.is_picture(source.data) else None


def _read(source: Source) -> Reading:
    rows = bitmap.squares(source.data, source.pulse)
    whole = "".join(rows)
    has_ends = whole.count(GREEN) == whole.count(RED) == 1
    colours = {GREEN: "S", RED: "E"} if has_ends else {GREEN: "*", RED: "*"}
    symbols = str.maketrans({BLACK: "K", WHITE: "W", COLOURED: "*", **colours})
    found = Sketch([Line(0, row.translate(symbols)) for row in rows], is_parted=True, words=_WORDS)
    if min(len(rows), len(rows[0])) < 3:
        raise KnightmazeError(tr("The picture shows too few squares to be a maze."))
    meanings = legend.of(found, source.hints, source.pulse)
    reading = plans.read(meanings.plan(found), source.hints, source.pulse)
    is_black = meanings.meanings["K"] == "#"
    assumed = [
        tr("Black is taken as the wall.") if is_black else tr("White is taken as the wall."),
        tr("The picture is read as {size} squares.", size=Grid(len(rows[0]), len(rows))),
    ]
    if has_ends:
        assumed.append(tr("Green is taken as the start, and red as the exit."))
    if "*" in found.counts:
        assumed.append(tr("Colour is taken as a path drawn on the floor."))
    return reading.assuming(*assumed)


READER = Reader(marked("Picture of a maze"), _claim, ("wall", "start", "exit"))
