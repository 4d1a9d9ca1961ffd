"""A tactic on paper."""

from itertools import count

from knightmaze.formats.printing.styles import Cells, Style, paper_board, wanted
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.files.sheet import finish_flag
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import numbered
from knightmaze.picture.palette import Ink


def _instructions(tactic: Tactic, given: Cells) -> list[str]:
    return wanted(
        (True, tr("The knight must visit every empty square once. Circle its next move.")),
        (True, tr("It may not land on a dot or a cross.")),
        (tactic.finish is not None, tr("End on the flag.")),
        (tactic.closed, tr("End a knight’s move away from the ring.")),
    )


def _picture(tactic: Tactic, given: Cells, answer: Cells) -> Picture:
    *earlier, here = tactic.path
    picture = paper_board(tactic.grid, tactic.holes)
    picture.fills = picture.ground()
    picture.fills[earlier] = Ink.TRAIL
    picture.marks += [Mark(square, Icon.DISC, Ink.LIGHT, 0.2) for square in earlier]
    picture.marks.append(Mark(here, Icon.KNIGHT, Ink.PIECE, 0.76))
    if tactic.closed:
        picture.marks.append(Mark(tactic.path[0], Icon.RING, Ink.PIECE, 0.84))
    picture.marks += finish_flag(tactic.board)
    if answer:
        picture.numbers = numbered(
            tactic.grid, tactic.finishes[answer[-1]][len(tactic.path) :], count(1)
        )
        picture.marks.append(Mark(answer[-1], Icon.FRAME, Ink.PIECE, 0.9))
    return picture


def _summary(tactic: Tactic, answer: Cells) -> str:
    return tr("Play {square}. The numbers show one finish.", square=tactic.grid.name(answer[-1]))


STYLE = Style(_instructions, _picture, _summary, lambda tactic: 8)
