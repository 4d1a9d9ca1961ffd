"""The views of the Watch scene, in teaching order."""

from collections.abc import Sequence

from knightmaze.kinds.table import Part
from knightmaze.lessons.model import Topic

_TOPICS = Part[Sequence[Topic]]("lessons.topics", "TOPICS")

_ALL = [topic for topics in _TOPICS.offered().values() for topic in topics]
_CHAPTERS = [topic.chapter for topic in _ALL]

LESSONS = {each.name: each for each in sorted(_ALL, key=lambda t: _CHAPTERS.index(t.chapter))}
