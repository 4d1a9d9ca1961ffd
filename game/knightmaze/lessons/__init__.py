"""The views of the Watch scene, in teaching order."""

from knightmaze.lessons import depth_first
from knightmaze.lessons.model import Setup, Topic

__all__ = ["LESSONS", "Setup", "Topic"]

LESSONS: dict[str, Topic] = {
    topic.name: topic
    for topic in (depth_first.OPEN_GRID, depth_first.RECURSIVE, depth_first.KNIGHT_GRAPH)
}
