"""A clue tour on paper."""

from knightmaze.formats.printing.styles import Cells, Style, wanted
from knightmaze.kinds.clue_tour.paint import NUMBER_SIZE, line_of, numbers_of
from knightmaze.kinds.clue_tour.rules import ClueTour
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import squares
from knightmaze.picture.palette import Ink


def _instructions(puzzle: ClueTour, given: Cells) -> list[str]:
    goal = tr(
        "Write the missing numbers from 1 to {last}, each a knight’s move from the next.",
        last=puzzle.last,
    )
    return wanted((True, goal), (puzzle.holes, tr("Crossed squares are holes: jump over them.")))


def _picture(puzzle: ClueTour, given: Cells, answer: Cells) -> Picture:
    filling, holes = puzzle.replay(answer or given), sorted(puzzle.holes)
    picture = Picture(puzzle.grid, squares(puzzle.grid), labelled=True, number_size=NUMBER_SIZE)
    picture.fills = fills = picture.ground()
    fills[holes] = Ink.TRAIL
    picture.marks = [Mark(hole, Icon.CROSS, Ink.LIGHT, 0.42) for hole in holes]
    picture.numbers = numbers_of(puzzle.grid, filling.numbers)
    picture.pencilled = filling.numbers.keys() - puzzle.given.keys()
    if filling.links and not answer:
        picture.lines.append(line_of(sorted(filling.links), Ink.PENCIL, 0.03))
    return picture


def _summary(puzzle: ClueTour, answer: Cells) -> str:
    return tr("The clues are in bold.")


STYLE = Style(_instructions, _picture, _summary, lambda puzzle: 10)
