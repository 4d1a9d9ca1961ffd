"""Putting a finished game on record, alike in the window and the terminal."""

from dataclasses import replace
from datetime import date

from knightmaze.play import daily
from knightmaze.play.attempt import Attempt
from knightmaze.play.codes import level_key
from knightmaze.play.scoring import Result
from knightmaze.play.store import Record, Store


def record(store: Store, attempt: Attempt, result: Result, day: date | None) -> Record:
    """`day` is that of the daily puzzle that this is, if any."""
    level = attempt.level
    if day and not result.seen:
        # Friends compare this result, so having watched the answer first must show in it.
        assisted = result.assisted or level_key(level) in store.seen()
        store.finish_daily(day, level.puzzle.kind, replace(result, assisted=assisted))
    return store.finish(attempt, result)


def daily_line(store: Store, day: date, kind: str) -> str:
    """The line to share, or nothing if that puzzle has not been finished."""
    results = store.dailies()
    streak = daily.streak({each for each, _ in results}, day)
    result = results.get((day, kind))
    return daily.result_line(day, kind, result, streak) if result else ""
