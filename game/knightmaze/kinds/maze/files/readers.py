"""The formats in which people bring mazes."""

from knightmaze.kinds.maze.files import block_maze, line_maze, moving_ai, picture, wall_digits

READERS = (
    picture.READER,
    moving_ai.READER,
    line_maze.READER,
    wall_digits.READER,
    block_maze.READER,
)
