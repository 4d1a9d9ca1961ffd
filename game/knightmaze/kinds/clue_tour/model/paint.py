"""A clue tour as paper and ink: clues printed, and the player's numbers and links in pencil."""

from dataclasses import replace

import numpy as np

from knightmaze.core.figures import TourFigure
from knightmaze.kinds.clue_tour.model.rules import ClueTour, Filling
from knightmaze.kinds.shared.masks import cells_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Line, Mark, Picture
from knightmaze.picture.painters import Shortest, numbered, squares, tour_figure
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place

NUMBER_SIZE = 0.42


def paint(filling: Filling) -> Picture:
    puzzle, notes, won = filling.puzzle, filling.notes(), filling.won
    fills = _paper(puzzle)
    if not won:
        full = [square for square in range(puzzle.grid.count) if not notes.open >> square & 1]
        fills[list({*full} - {*puzzle.holes})] += Ink.DONE_LIGHT - Ink.PAPER_LIGHT
    picture = Picture(puzzle.grid, fills, labelled=True, number_size=NUMBER_SIZE)
    picture.place = Place.STUDY
    picture.numbers = numbered(puzzle.grid, filling.numbers, filling.numbers.values())
    picture.pencilled = filling.numbers.keys() - puzzle.given.keys()
    links = [
        (at, to) for at, others in enumerate(notes.links) for to in cells_of(others) if at < to
    ]
    # Knight's links cross a lot, so those between two numbers, which say nothing new, are faint.
    counted = [link for link in links if abs(notes.number[link[0]] - notes.number[link[1]]) == 1]
    counted = [link for link in counted if all(notes.number[end] for end in link)]
    picture.lines = [
        Line.between(counted, *((Ink.PENCIL, 0.035) if won else (Ink.PENCIL_FAINT, 0.014))),
        Line.between(() if won else sorted({*links} - {*counted}), Ink.PENCIL, 0.05),
    ]
    # Without a dot, a link that only crosses a square would seem to stop there.
    nodes = (square for square in cells_of(notes.empty) if notes.links[square])
    picture.marks = [Mark(square, Icon.DISC, Ink.PENCIL, 0.17) for square in nodes]
    return picture


def paint_won(filling: Filling, shortest: Shortest) -> Picture:
    puzzle = filling.puzzle
    picture = tour_figure(puzzle.grid, puzzle.holes, TourFigure(puzzle.grid, filling.threads).ways)
    # Here it is ink on paper.
    picture.fills = _paper(puzzle)
    picture.lines = [replace(line, ink=Ink.PENCIL, width=0.07) for line in picture.lines]
    inks = Ink.PENCIL, Ink.PENCIL_RED
    picture.marks = [replace(mark, ink=ink) for mark, ink in zip(picture.marks, inks, strict=False)]
    return picture


def _paper(puzzle: ClueTour) -> Bytes:
    fills = squares(puzzle.grid) + np.uint8(Ink.PAPER_LIGHT - Ink.LIGHT)
    fills[list(puzzle.holes)] = Ink.BACKGROUND
    return fills
