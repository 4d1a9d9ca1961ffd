"""A tour on paper."""

from itertools import count

from knightmaze.formats.printing.styles import Cells, Style, is_fine, paper_board, wanted
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import numbered
from knightmaze.picture.palette import Ink


def _instructions(board: Board, given: Cells) -> list[str]:
    return wanted(
        (True, tr("Visit every square once by knight’s moves, numbering the squares as you go.")),
        (not given and board.start is None, tr("Start anywhere.")),
        (len(given) == 1 or (not given and board.start is not None), tr("Start from the knight.")),
        (len(given) > 1, tr("Carry on from the knight.")),
        (board.holes, tr("Crossed squares are holes: jump over them.")),
        (board.finish is not None, tr("End on the flag.")),
        (board.closed, tr("End a knight’s move away from square 1.")),
    )


def _picture(board: Board, given: Cells, answer: Cells) -> Picture:
    given = given or board.opening
    picture = paper_board(board.grid, board.holes)
    picture.numbers = numbered(board.grid, answer or given, count(1))
    if answer and is_fine(board.grid):
        closing = answer[:1] if board.closed else ()
        picture.lines.append(Line.through([*answer, *closing], Ink.PATH, 0.08))
    if given:
        picture.marks.append(Mark(given[-1], Icon.FRAME, Ink.PIECE, 0.98))
        if not answer:
            picture.marks.append(
                Mark(given[-1], Icon.KNIGHT, Ink.PIECE, 0.3, offset=(-0.26, -0.26))
            )
    picture.marks += finish_flag(board)
    return picture


def finish_flag(board: Board) -> list[Mark]:
    finish = board.finish
    return [] if finish is None else [Mark(finish, Icon.EXIT, Ink.PIECE, 0.3, offset=(-0.3, -0.3))]


def _summary(board: Board, answer: Cells) -> str:
    first, last = board.grid.names((answer[0], answer[-1]))
    return tr("One tour, from {first} to {last}. There may be others.", first=first, last=last)


STYLE = Style(_instructions, _picture, _summary, lambda board: 8)
