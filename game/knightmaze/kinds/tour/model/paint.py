"""The picture of a tour in progress."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from knightmaze.core.figures import TourFigure
from knightmaze.core.grid import Point
from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Mark, Picture
from knightmaze.picture.painters import Shortest, knight, numbered, squares, tour_figure
from knightmaze.picture.palette import THREAD_INKS, Ink
from knightmaze.picture.places import Place


def paint(tour: Tour) -> Picture:
    board, path = tour.puzzle, tour.path
    grid, threads = board.grid, board.threads(path)
    fills = squares(grid, board.fold.unfold(path), board.holes)
    picture = Picture(grid, fills, marks=goals(board, path), labelled=True, place=Place.HALL)
    numbers = np.arange(1, len(path)).repeat(board.knights)
    picture.numbers = numbered(grid, board.fold.unfold(path[:-1]), numbers)
    if path:
        stand(picture, board, path[-1])
        ways = TourFigure(grid, threads).ways if board.closed and tour.won else threads
        inks = THREAD_INKS if board.knights > 1 else (Ink.PATH,)
        picture.lines += map(Line.through, ways, inks, [0.05] * board.knights)
    return picture


def stand(picture: Picture, board: Board, cell: int) -> None:
    """Put the player's knight on this square, and each of the others on its twin."""
    own, *others = board.fold.unfold([cell])
    assert picture.fills is not None
    picture.fills[[own, *others]] = Ink.ACCENT, *THREAD_INKS[1 : board.knights]
    picture.piece = knight(own)
    picture.marks += (Mark(other, Icon.KNIGHT, Ink.PIECE, 0.56) for other in others)


def landings(board: Board, move: int) -> list[Mark]:
    """Where the other knights would land after this move of the player's."""
    return [
        Mark(twin, icon, ink, size)
        for twin, own in zip(board.fold.unfold([move])[1:], THREAD_INKS[1:], strict=False)
        for icon, ink, size in (
            (Icon.FRAME, Ink.PIECE, 0.94),
            (Icon.DISC, Ink.PIECE, 0.5),
            (Icon.DISC, own, 0.42),
        )
    ]


def keep_in_step(picture: Picture, board: Board, at: Point) -> None:
    """While the player's knight is on its way, at this point, the others are on theirs."""
    assert picture.piece
    x, y = board.grid.centre(picture.piece.cell)
    right, down = at[0] - x, at[1] - y
    for index, mark in enumerate(picture.marks):
        if mark.icon is Icon.KNIGHT:
            right, down = (-right, -down) if board.knights == 2 else (-down, right)
            picture.marks[index] = replace(mark, offset=(right, down))


def goals(board: Board, path: Sequence[int]) -> list[Mark]:
    """A flag on the finish until it is visited, and a ring on a closed tour's start once left."""
    finishes = board.fold.unfold([] if board.finish is None else [board.finish])
    marks = [
        Mark(finish, Icon.EXIT, Ink.PIECE, 0.32, offset=(-0.28, -0.28))
        for finish in (finishes if set(finishes).isdisjoint(path) else ())
    ]
    if board.closed and len(path) > 1:
        marks += (Mark(start, Icon.RING, Ink.ACCENT, 0.8) for start in board.fold.unfold(path[:1]))
    return marks


def paint_won(tour: Tour, shortest: Shortest) -> Picture:
    board = tour.puzzle
    return tour_figure(board.grid, board.holes, TourFigure(board.grid, tour.threads).ways)
