"""Which ideas the player misses, in any kind of puzzle, and a way to practise each."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from knightmaze.core.hints import Idea, Miss
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import OutOfTime, Pulse, at_most
from knightmaze.kinds.table import Part
from knightmaze.play import codes
from knightmaze.play.store import Store

_PULSES_TO_REVIEW = 20_000
"""Nobody waits for a review or can stop it. That of a 200x200 tour takes about 3,000."""

_IDEAS = Part[Mapping[str, Idea]]("ideas", "IDEAS")
_PRACTICE = Part[Mapping[str, Callable[[str], Recipe]]]("ideas", "PRACTICE")
_REVIEWS = Part[Callable[[Level, Sequence[int], Pulse], Miss | None]]("review", "review")


class Missed(NamedTuple):
    idea: Idea
    times: int


def missed_ideas(store: Store) -> list[Missed]:
    """The most often missed first."""
    counts = store.training.misses()
    kinds = _IDEAS.offered().values() if counts else ()
    found = (Missed(idea, counts[name]) for ideas in kinds for name, idea in ideas.items())
    return sorted((each for each in found if each.times), key=lambda each: -each.times)


def practice(idea: Idea, seed: str) -> Recipe:
    """For a fresh puzzle that is likely to turn on this idea."""
    return next(each[idea.name] for each in _PRACTICE.offered().values() if idea.name in each)(seed)


def can_review(level: Level) -> bool:
    return _REVIEWS.get(level.puzzle.kind) is not None


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    """What the player missed in this game, if it is lost. May run in any thread."""
    reviewer = _REVIEWS.get(level.puzzle.kind)
    try:
        return reviewer(level, log, at_most(_PULSES_TO_REVIEW, pulse)) if reviewer else None
    except OutOfTime:
        return None


def note(store: Store, level: Level, played_at: float, miss: Miss | None) -> None:
    """`played_at` is the time of the game's last move, so a second look at a loss adds nothing."""
    if miss is None:
        return
    position = replace(level, recipe=None, moves=miss.log, run=None)
    if miss.idea:
        store.training.miss(miss.idea, codes.level_key(position))
    if miss.comes_back:
        store.training.keep_mistake(codes.encode(position), played_at)
