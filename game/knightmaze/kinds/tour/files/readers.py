"""The formats in which people bring tours."""

from knightmaze.kinds.tour.files import number_grid, pairs, square_list

READERS = (number_grid.READER, pairs.READER, square_list.READER)
