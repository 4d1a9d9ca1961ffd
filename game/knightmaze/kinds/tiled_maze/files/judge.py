"""A way through a tiled maze is judged as one through any other."""

from knightmaze.kinds.maze.files.judge import MazeJudge

JUDGE = MazeJudge()
