"""The formats in which people bring mazes."""

from knightmaze.kinds.maze.files import block_maze, line_maze

READERS = (line_maze.READER, block_maze.READER)
