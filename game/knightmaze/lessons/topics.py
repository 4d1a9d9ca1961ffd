"""The views of the Watch scene, in teaching order."""

from collections.abc import Sequence

from knightmaze.kinds.table import Part
from knightmaze.lessons.model import Topic

_TOPICS = Part[Sequence[Topic]]("lessons.topics", "TOPICS")

LESSONS = {topic.name: topic for topics in _TOPICS.offered().values() for topic in topics}
