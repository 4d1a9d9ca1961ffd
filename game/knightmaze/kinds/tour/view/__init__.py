"""Tours in the window."""

from knightmaze.kinds.tour.view.board import TourView

VIEW = TourView
