"""Putting a finished game on record and in the gallery, alike in the window and the terminal."""

import hashlib
from datetime import date, datetime

from knightmaze.core.figures import figure_of
from knightmaze.core.level import Level
from knightmaze.play import codes, daily
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store
from knightmaze.play.store.history import Exhibit, Sort


def hang(store: Store, attempt: Attempt) -> None:
    """If this finished game draws a figure."""
    level, figure = attempt.level, figure_of(attempt.position)
    if not figure:
        return
    store.history.hang(
        Exhibit(
            hashlib.sha256(repr(sorted(figure.strokes)).encode()).hexdigest()[:20],
            codes.level_key(level),
            bool(attempt.help_used),
            datetime.now(),
            level.title,
            # Without the recipe, so that showing it never waits for a generator.
            codes.encode(Level(level.puzzle, moves=tuple(attempt.position.log))),
            figure.is_closed,
            figure.symmetry,
        )
    )


def record(store: Store, attempt: Attempt, fewest_moves: int, today: date) -> Result:
    """Returns the one result of this game, however often it is asked."""
    level = attempt.level
    while attempt.withheld:
        store.training.keep_mistake(*attempt.withheld.popitem())
    if attempt.solver_moved_last:
        store.finish(attempt, result := attempt.result(fewest_moves))
        return result
    count_what_was_seen(store, attempt, today)
    is_new, result = attempt.note_finish(), attempt.result(fewest_moves)
    if is_new:
        day = daily_date(level, today)
        if day and not daily_result(store, day, level.puzzle.kind):
            is_late = not daily.is_in_time(day, attempt.begun, today)
            store.finish_daily(day, level.puzzle.kind, result, is_late=is_late)
        store.history.classify(level_key(level), Sort.of(level))
        hang(store, attempt)
    store.finish(attempt, result if is_new else None)
    return result


def count_what_was_seen(store: Store, attempt: Attempt, today: date) -> None:
    """Friends compare a daily's first result, so having watched the answer is help in it."""
    level, day = attempt.level, daily_date(attempt.level, today)
    if day and not daily_result(store, day, level.puzzle.kind) and store.seen([level_key(level)]):
        attempt.use("solver")


def daily_date(level: Level, today: date) -> date | None:
    """A daily that is played before its date is a level like any other."""
    day = daily.date_of(level)
    return day if day and day <= today else None


def daily_result(store: Store, day: date, kind: str) -> Result | None:
    return (store.dailies(day, day, late=True) | store.dailies(day, day)).get((day, kind))


def daily_line(store: Store, day: date, kind: str) -> str:
    """The line to share, or nothing if that puzzle has not been finished."""
    if result := store.dailies(day, day).get((day, kind)):
        return daily.result_line(day, kind, result, store.streak(day))
    late = daily_result(store, day, kind)
    return daily.result_line(day, kind, late, 0, is_late=True) if late else ""
