"""The formats in which people bring tours."""

from knightmaze.kinds.tour.files import number_grid, square_list

READERS = (number_grid.READER, square_list.READER)
