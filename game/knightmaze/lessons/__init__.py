"""Watch: algorithms as numbered frames. The lessons themselves are in their kinds' folders."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from knightmaze.play.kinds import Part

if TYPE_CHECKING:
    from knightmaze.lessons.model import Topic

TOPICS: "Part[Sequence[Topic]]" = Part()


def all_topics() -> "dict[str, Topic]":
    """The views of the Watch scene by name, in teaching order."""
    topics = [topic for each in TOPICS.values() for topic in each]
    chapters = [topic.chapter for topic in topics]
    return {each.name: each for each in sorted(topics, key=lambda t: chapters.index(t.chapter))}
