from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import squares
from knightmaze.picture.palette import Ink


def paint(position):
    lamps = position.puzzle
    marks = [Mark(cell, Icon.STAR, Ink.PIECE) for cell in sorted(lamps.shining(position.state))]
    return Picture(lamps.grid, squares(lamps.grid), marks=marks, labelled=True)
