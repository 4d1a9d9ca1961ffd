"""Which ideas the player misses, in any kind of puzzle, and a way to practise each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from knightmaze.core.hints import Idea, Miss
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import OutOfTime, Pulse, at_most
from knightmaze.play import codes
from knightmaze.play.attempt import Attempt
from knightmaze.play.kinds import TRAINERS
from knightmaze.play.store import Store

_PULSES_TO_REVIEW = 20_000
"""Nobody waits for a review or can stop it. That of a 200x200 tour takes about 3,000."""


class Missed(NamedTuple):
    idea: Idea
    times: int


def missed_ideas(store: Store) -> list[Missed]:
    """The most often missed first."""
    counts = store.training.misses()
    kinds = [each.ideas for each in TRAINERS.values()] if counts else ()
    found = (Missed(idea, counts[name]) for ideas in kinds for name, idea in ideas.items())
    return sorted((each for each in found if each.times), key=lambda each: -each.times)


def practice(idea: Idea, seed: str) -> Recipe:
    """For a fresh puzzle that is likely to turn on this idea."""
    offers = (each.practice for each in TRAINERS.values())
    return next(each[idea.name] for each in offers if idea.name in each)(seed)


def can_review(level: Level) -> bool:
    return level.puzzle.kind in TRAINERS.kinds()


def review(level: Level, log: Sequence[int], pulse: Pulse) -> Miss | None:
    """What the player missed in this game, if it is lost. May run in any thread."""
    trainer = TRAINERS.get(level.puzzle.kind)
    try:
        return trainer.review(level, log, at_most(_PULSES_TO_REVIEW, pulse)) if trainer else None
    except OutOfTime:
        return None


def note(store: Store, attempt: Attempt, played_at: float, miss: Miss | None) -> None:
    """`played_at` is the time of the game's last move, so a second look at a loss adds nothing."""
    if miss is None:
        return
    level = attempt.level
    position = replace(level, recipe=None, moves=miss.log, run=None)
    if miss.idea:
        store.training.miss(miss.idea, codes.level_key(position))
    is_set_puzzle = level.title and level.log
    if miss.comes_back and is_set_puzzle and not store.record(level).finishes:
        attempt.withheld[codes.encode(position)] = played_at
        store.save(attempt)
    elif miss.comes_back:
        store.training.keep_mistake(codes.encode(position), played_at)
