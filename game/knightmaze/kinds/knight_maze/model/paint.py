"""The picture of a crossing."""

from collections import Counter
from collections.abc import Container, Iterator, Mapping
from itertools import pairwise

import numpy as np

from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, SINKING, THINGS, TREASURES
from knightmaze.kinds.knight_maze.model.rules import Crossing
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import CORNER, Shortest, compared, knight, squares
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def paint(crossing: Crossing) -> Picture:
    puzzle, here, things = crossing.puzzle, crossing.path[-1], crossing.left()
    fills = np.full(puzzle.grid.count, Ink.FLOOR, np.uint8)
    stones = list(puzzle.stones)
    # After a capture or a find, going back is no mistake: only a plain maze dims the way.
    fills[stones] = squares(puzzle.grid, () if puzzle.mechanics else crossing.path)[stones]
    sunk = [cell for cell in crossing.barred(SINKING) if cell != here]
    attacked = sorted({*crossing.barred(GUARDS)} - {*sunk, here}) * crossing.shows_attacks
    fills[attacked], fills[sunk], fills[here] = Ink.ATTACKED, Ink.FLOOR, Ink.ACCENT
    picture = Picture(puzzle.grid, fills, piece=knight(here), labelled=True, rounded=True)
    picture.place = Place.KEEP if GUARDS in puzzle.mechanics else Place.POND
    picture.sinks = SINKING in puzzle.mechanics
    picture.lines = list(_lines(crossing))
    picture.marks += [Mark(cell, Icon.RING, Ink.FADED, 0.55) for cell in sunk]
    if not puzzle.mechanics and here != puzzle.start:
        picture.marks.append(Mark(puzzle.start, Icon.RING, Ink.PATH, 0.5))
    exit_, far = None if here == puzzle.exit else puzzle.exit, {*attacked} - {*puzzle.jumps(here)}
    picture.marks += thing_marks(things, attacked, exit_, far)
    if left := len(crossing.left(TREASURES)):
        picture.marks.append(
            Mark(puzzle.exit, Icon.DISC, Ink.TREASURE, 0.3, str(left), (0.26, 0.26))
        )
    return picture


def paint_won(crossing: Crossing, shortest: Shortest) -> Picture:
    return compared(paint(crossing), crossing.path, shortest(), 0.16)


def _lines(crossing: Crossing) -> Iterator[Line]:
    if crossing.puzzle.mechanics and not crossing.won:
        # The way crosses itself so often that the whole of it would hide the board.
        yield Line.through(crossing.path[-2:], Ink.TRAIL, 0.06)
        return
    # A jump that was made an even number of times has been backed out of.
    made = Counter((a, b) if a < b else (b, a) for a, b in pairwise(crossing.path))
    for odd, ink, width in ((0, Ink.FADED, 0.05), (1, Ink.PATH, 0.08)):
        yield Line.between([pair for pair, times in made.items() if times % 2 == odd], ink, width)


def thing_marks(
    things: Mapping[int, str], attacked: list[int], exit_: int | None, far: Container[int] = ()
) -> list[Mark]:
    """An attacked stone has a cross as well as its colour: a small one if it is taken or `far`."""
    marks = [Mark(cell, THINGS[mark].icon, THINGS[mark].ink, 0.66) for cell, mark in things.items()]
    for cell in attacked:
        is_small = cell in things or cell == exit_ or cell in far
        size, offset = (0.14, (-0.3, -0.3)) if is_small else (0.26, (0, 0))
        marks.append(Mark(cell, Icon.CROSS, Ink.GUARD, size, offset=offset))
    if exit_ is not None:
        size, offset = (0.4, CORNER) if exit_ in things else (0.6, (0, 0))
        marks.append(Mark(exit_, Icon.EXIT, Ink.PIECE, size, offset=offset))
    return marks
