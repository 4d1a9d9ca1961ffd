"""A black-and-white picture of a maze, a pixel a square or enlarged."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import bitmap
from knightmaze.formats.read.bitmap import BLACK, COLOURED, GREEN, RED, WHITE
from knightmaze.formats.read.reading import Claim, Fit, Reader, Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Table
from knightmaze.kinds.maze.files import plan as plans
from knightmaze.kinds.maze.files import symbols
from knightmaze.language import marked, tr


def _claim(source: Source) -> Claim | None:
    return Claim(Fit.SIGNED, lambda: _read(source)) if bitmap.is_picture(source.data) else None


def table_of(source: Source) -> Table:
    rows = bitmap.squares(source.data, source.pulse)
    if min(len(rows), len(rows[0])) < 3:
        raise KnightmazeError(tr("The picture shows too few squares to be a maze."))
    whole = "".join(rows)
    has_ends = whole.count(GREEN) == whole.count(RED) == 1
    colours = str.maketrans(GREEN + RED + COLOURED, "se*" if has_ends else "***")
    return Table([row.translate(colours) for row in rows], [TextLine(0, "")] * len(rows))


def _read(source: Source) -> Reading:
    table, hints = table_of(source), source.hints
    wall = hints.wall and {"black": BLACK, "white": WHITE}.get(hints.wall.lower(), hints.wall)
    try:
        meanings = symbols.of(table, hints._replace(wall=wall), source.pulse)
    except symbols.WhichWallError:
        raise symbols.WhichWallError("black", "white", hints) from None
    reading = plans.read(meanings.plan(table), hints, source.pulse)
    is_black = meanings.meanings[BLACK] == "#"
    assumed = [
        tr("Black is taken as the wall.") if is_black else tr("White is taken as the wall."),
        tr("The picture is read as {size} squares.", size=table.grid),
    ]
    if table.counts["s"]:
        assumed.append(tr("Green is taken as the start, and red as the exit."))
    if table.counts["*"]:
        assumed.append(tr("Colour is taken as a path drawn on the floor."))
    return reading.assuming(*assumed)


READER = Reader(marked("Picture of a maze"), _claim, ("wall", "start", "exit"))
