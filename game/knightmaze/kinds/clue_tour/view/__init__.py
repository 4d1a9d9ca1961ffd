"""Playing a clue tour in the window."""

from knightmaze.kinds.clue_tour.view.board import ClueView

VIEW = ClueView
