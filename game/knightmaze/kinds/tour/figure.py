"""A finished tour, for the gallery."""

from knightmaze.core.figures import TourFigure
from knightmaze.kinds.tour.rules import Tour


def figure_of(tour: Tour) -> TourFigure:
    return TourFigure(tour.puzzle.grid, tuple(tour.path))
