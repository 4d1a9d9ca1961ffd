"""Putting a finished game on record, alike in the window and the terminal."""

from dataclasses import replace
from datetime import date

from knightmaze.core.level import Level
from knightmaze.play import daily, gallery
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.scoring import Result
from knightmaze.play.store import Record, Store
from knightmaze.play.store.history import Sort


def record(store: Store, attempt: Attempt, result: Result, today: date) -> Record:
    level = attempt.level
    if not result.seen:
        if day := daily_date(level, today):
            # Friends compare this result, so having watched the answer first must show in it.
            assisted = result.assisted or level_key(level) in store.seen()
            is_late = not daily.is_in_time(day, attempt.begun, today)
            first = replace(result, assisted=assisted)
            store.finish_daily(day, level.puzzle.kind, first, is_late=is_late)
        store.history.classify(level_key(level), Sort.of(level))
        gallery.hang(store, attempt)
    return store.finish(attempt, result)


def daily_date(level: Level, today: date) -> date | None:
    """A daily that is played before its date is a level like any other."""
    day = daily.date_of(level)
    return day if day and day <= today else None


def daily_line(store: Store, day: date, kind: str) -> str:
    """The line to share, or nothing if that puzzle has not been finished."""
    results = store.dailies()
    if result := results.get((day, kind)):
        return daily.result_line(day, kind, result, daily.streak({d for d, _ in results}, day))
    late = store.dailies(late=True).get((day, kind))
    return daily.result_line(day, kind, late, 0, is_late=True) if late else ""
