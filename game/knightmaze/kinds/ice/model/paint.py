"""The picture of a game on ice."""

from collections.abc import Iterable

import numpy as np

from knightmaze.kinds.ice.model.rules import Rink, Skate
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import Shortest, compared, knight, squares
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def paint(skate: Skate) -> Picture:
    rink, path = skate.puzzle, skate.path
    picture = room(rink, skate.targets_left)
    picture.piece = knight(path[-1])
    picture.lines = [Line.through(path, Ink.PATH, 0.07), Line.through(path[-2:], Ink.TRAIL, 0.12)]
    if path[-1] != rink.start:
        picture.marks.append(Mark(rink.start, Icon.RING, Ink.TRAIL, 0.45))
    if path[-1] != rink.exit:
        picture.marks.append(Mark(rink.exit, Icon.EXIT, Ink.PIECE, 0.62))
    return picture


def room(rink: Rink, targets: Iterable[int]) -> Picture:
    fills = np.where(squares(rink.grid) == Ink.DARK, Ink.ICE_SHADE, Ink.ICE).astype(np.uint8)
    fills[list(rink.snow)] = Ink.PAPER_LIGHT
    fills[rink.exit] = Ink.WASH_LOOK
    marks = [Mark(cell, Icon.ROCK, Ink.ROCK, 0.92) for cell in sorted(rink.rocks)]
    marks += [Mark(cell, Icon.SNOW, Ink.PENCIL_FAINT, 0.7) for cell in sorted(rink.snow)]
    marks += [Mark(cell, Icon.GEM, Ink.TREASURE, 0.62) for cell in sorted(targets)]
    return Picture(rink.grid, fills, marks=marks, labelled=True, place=Place.GLACIER)


def paint_won(skate: Skate, shortest: Shortest) -> Picture:
    return compared(paint(skate), skate.path, shortest(), 0.2)
