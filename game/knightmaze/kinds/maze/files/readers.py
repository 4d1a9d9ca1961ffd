"""The formats in which people bring mazes."""

from knightmaze.kinds.maze.files import block_maze, line_maze, moving_ai, picture

READERS = (picture.READER, moving_ai.READER, line_maze.READER, block_maze.READER)
