"""A clue tour on paper."""

from dataclasses import replace

from knightmaze.formats.printing.styles import Cells, Style, paper_board, wanted
from knightmaze.kinds.clue_tour.model.paint import NUMBER_SIZE
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.language import tr
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.painters import numbered
from knightmaze.picture.palette import Ink


def _instructions(puzzle: ClueTour, given: Cells) -> list[str]:
    goal = tr(
        "Write the missing numbers from 1 to {last}, each a knight’s move from the next.",
        last=puzzle.last,
    )
    return wanted((True, goal), (puzzle.holes, tr("Crossed squares are holes: jump over them.")))


def _picture(puzzle: ClueTour, given: Cells, answer: Cells) -> Picture:
    filling = puzzle.replay(answer or given)
    picture = replace(paper_board(puzzle.grid, puzzle.holes), number_size=NUMBER_SIZE)
    picture.numbers = numbered(puzzle.grid, filling.numbers, filling.numbers.values())
    picture.pencilled = filling.numbers.keys() - puzzle.given.keys()
    if filling.links and not answer:
        picture.lines.append(Line.between(sorted(filling.links), Ink.PENCIL, 0.03))
    return picture


def _summary(puzzle: ClueTour, answer: Cells) -> str:
    return tr("The clues are in bold.")


STYLE = Style(_instructions, _picture, _summary, lambda puzzle: 10)
