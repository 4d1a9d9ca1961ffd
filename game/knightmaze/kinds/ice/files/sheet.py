"""Ice on paper."""

from knightmaze.formats.printing.styles import Cells, Style, wanted
from knightmaze.kinds.ice.model.paint import room
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import knight
from knightmaze.picture.palette import Ink


def _instructions(rink: Rink, given: Cells) -> list[str]:
    return wanted(
        (True, tr("Slide from the knight to the flag: left, right, up or down.")),
        (True, tr("You cannot stop until you meet a rock, the edge or the flag.")),
        (rink.snow, tr("A snowflake stops you too.")),
        (rink.targets, tr("Collect every treasure on the way.")),
    )


def _picture(rink: Rink, given: Cells, answer: Cells) -> Picture:
    picture = room(rink, rink.replay(given).targets_left)
    here, path = given[-1] if given else rink.start, answer or given
    picture.lines.append(Line.through(path, Ink.PATH, 0.1))
    turns = {cell: number for number, cell in reversed(list(enumerate(path)))}
    picture.marks += [
        Mark(cell, Icon.DISC, Ink.FADED, 0.5, str(number))
        for cell, number in turns.items()
        if cell not in (here, rink.exit)
    ]
    picture.marks.append(Mark(rink.exit, Icon.EXIT, Ink.PIECE, 0.62))
    picture.marks.append(knight(here))
    return picture


def _summary(rink: Rink, answer: Cells) -> str:
    return tr("Slides from the start to the flag: {slides:,}.", slides=len(answer) - 1)


STYLE = Style(_instructions, _picture, _summary, lambda rink: 7, has_jumps=False)
