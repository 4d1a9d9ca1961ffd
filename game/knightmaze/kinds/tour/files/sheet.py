"""A tour on paper."""

import numpy as np

from knightmaze.core.figures import TourFigure
from knightmaze.formats.printing.styles import Cells, Style, is_fine, paper_board, wanted
from knightmaze.kinds.tour.model.rules import COPYING, Board
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import numbered
from knightmaze.picture.palette import Ink


def _instructions(board: Board, given: Cells) -> list[str]:
    alone = board.knights == 1
    return wanted(
        (True, tr("Visit every square once by knight’s moves, numbering the squares as you go.")),
        (board.knights > 1, tr(COPYING.get(board.knights, ""))),
        (board.knights > 1, tr("Write each move’s number for every knight.")),
        (not given and board.start is None, tr("Start anywhere.")),
        (len(given) == 1 or (not given and board.start is not None), tr("Start from the knight.")),
        (len(given) > 1, tr("Carry on from the knight.")),
        (board.holes, tr("Crossed squares are holes: jump over them.")),
        (board.finish is not None, tr("End on the flag.") if alone else tr("End on the flags.")),
        (board.closed and alone, tr("End a knight’s move away from square 1.")),
        (board.closed and not alone, tr("End a knight’s move away from any square 1.")),
    )


def _picture(board: Board, given: Cells, answer: Cells) -> Picture:
    given = given or board.opening
    picture = paper_board(board.grid, board.holes)
    path = answer or given
    numbers = np.arange(1, len(path) + 1).repeat(board.knights)
    picture.numbers = numbered(board.grid, board.fold.unfold(path), numbers)
    if answer and (is_fine(board.grid) or board.knights > 1):
        threads = board.threads(answer)
        ways = TourFigure(board.grid, threads).ways if board.closed else threads
        # Where numbers repeat, one line shows which are the player's. Without numbers, all do.
        shown = ways if is_fine(board.grid) else ways[:1]
        picture.lines += (Line.through(way, Ink.PATH, 0.08) for way in shown)
    if given:
        picture.marks.append(Mark(given[-1], Icon.FRAME, Ink.PIECE, 0.98))
        if not answer:
            picture.marks.append(
                Mark(given[-1], Icon.KNIGHT, Ink.PIECE, 0.3, offset=(-0.26, -0.26))
            )
    picture.marks += finish_flag(board)
    return picture


def finish_flag(board: Board) -> list[Mark]:
    finishes = board.fold.unfold([] if board.finish is None else [board.finish])
    return [Mark(finish, Icon.EXIT, Ink.PIECE, 0.3, offset=(-0.3, -0.3)) for finish in finishes]


def _summary(board: Board, answer: Cells) -> str:
    first, last = board.grid.names((answer[0], answer[-1]))
    return tr("One tour, from {first} to {last}. There may be others.", first=first, last=last)


STYLE = Style(_instructions, _picture, _summary, lambda board: 8)
