"""The views of the Watch scene, in teaching order."""

from knightmaze.kinds.maze.lessons import carving, depth_first, generators, solving
from knightmaze.kinds.tour.lessons import knight, knight_runs
from knightmaze.lessons.model import Setup, Topic

__all__ = ["LESSONS", "Setup", "Topic"]

LESSONS: dict[str, Topic] = {
    topic.name: topic
    for topic in (
        depth_first.OPEN_GRID,
        depth_first.RECURSIVE,
        carving.CARVE,
        depth_first.KNIGHT_GRAPH,
        *generators.TOPICS,
        *solving.TOPICS,
        knight.RANDOM,
        knight_runs.THOUSAND,
        knight.WARNSDORFF,
        knight.LOOKAHEAD,
        knight.EXACT,
        knight_runs.STARTS,
    )
}
