"""Searching, carving and solving, in Watch."""

from knightmaze.kinds.maze.lessons import carving, depth_first, generators, grids, solving
from knightmaze.lessons.model import with_listings

TOPICS = with_listings(
    __file__,
    depth_first.OPEN_GRID,
    depth_first.RECURSIVE,
    carving.CARVE,
    depth_first.KNIGHT_GRAPH,
    *generators.TOPICS,
    *grids.TOPICS,
    *solving.TOPICS,
)
