"""The square maze's solver serves any maze."""

from knightmaze.kinds.maze.solve import solve

__all__ = ["solve"]
