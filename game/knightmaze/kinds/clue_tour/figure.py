"""A finished clue tour, for the gallery."""

from knightmaze.core.figures import TourFigure
from knightmaze.kinds.clue_tour.rules import Filling


def figure_of(filling: Filling) -> TourFigure:
    numbers = filling.numbers
    return TourFigure(filling.puzzle.grid, tuple(sorted(numbers, key=numbers.__getitem__)))
