"""The picture of a tour in progress."""

from collections.abc import Sequence

import numpy as np

from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import Shortest, knight, numbered, squares, tour_figure
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place


def paint(tour: Tour) -> Picture:
    board, path = tour.puzzle, tour.path
    fills = squares(board.grid, path, board.holes)
    picture = Picture(board.grid, fills, marks=goals(board, path), labelled=True, place=Place.HALL)
    picture.numbers = numbered(board.grid, path[:-1], np.arange(1, len(path)))
    if path:
        fills[path[-1]] = Ink.ACCENT
        picture.piece = knight(path[-1])
        closing = path[:1] if board.closed and tour.won else []
        picture.lines.append(Line.through(path + closing, Ink.PATH, 0.05))
    return picture


def goals(board: Board, path: Sequence[int]) -> list[Mark]:
    """A flag on the finish until it is visited, and a ring on a closed tour's start once left."""
    marks = []
    if board.finish is not None and board.finish not in path:
        marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.32, offset=(-0.28, -0.28)))
    if board.closed and len(path) > 1:
        marks.append(Mark(path[0], Icon.RING, Ink.ACCENT, 0.8))
    return marks


def paint_won(tour: Tour, shortest: Shortest) -> Picture:
    board, path = tour.puzzle, tour.path
    # A tour that happens to end a jump from its start is closed, whatever was asked.
    closes = sorted(map(abs, board.grid.step_between(path[-1], path[0]))) == [1, 2]
    return tour_figure(board.grid, board.holes, path + path[:1] * closes)
