"""A tour's line, alone on a page."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.figures import figure_of
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.formats.printing.page import DOT, Page, Paper, within_margins
from knightmaze.language import tr
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.palette import COLOURED_PAPER, PALETTES, Ink
from knightmaze.play.kinds import title_of

_INKS = Ink.KEY_2, Ink.KEY_3, Ink.KEY_1, Ink.KEY_4
"""Of the threads. They are all black unless the page is in colour."""


def figure_page(level: Level, answer: Answer, paper: Paper, colour: bool) -> Page:
    """The figure of the run that the level carries, or else that of the answer."""
    puzzle, log = level.puzzle, level.run.path if level.run else answer.path
    if not log:
        unknown = tr("No answer was found in the time allowed. There may be one.")
        why = answer.reason.sentence if answer.reason else unknown
        raise KnightmazeError(tr("There is no figure to print. {why}", why=why))
    if not (figure := figure_of(puzzle.replay(log))):
        raise KnightmazeError(tr("Only a tour or a clue tour draws a figure."))
    lines = [Line.through(way, ink) for way, ink in zip(figure.ways, _INKS, strict=False)]
    palette = COLOURED_PAPER if colour else PALETTES["paper"]
    box = within_margins(paper, 1, is_bound=False)
    drawing = Drawing.centred(Picture(puzzle.grid, lines=lines), palette, box, DOT)
    return Page(paper, level.title or title_of(puzzle), [*drawing.shapes()], colour)
