"""The daily puzzles: they follow from the date alone.

Players compare results across releases, so the schedule and the seed may never change.
"""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from datetime import date, timedelta

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.table import Part
from knightmaze.language import marked, tr
from knightmaze.language.phrases import clock_text, joined
from knightmaze.play.scoring import Result


@dataclass(frozen=True)
class Schedule:
    week: tuple[Callable[[str], Recipe], ...]
    """From Monday to Sunday, the recipe for a seed."""
    noun: str
    """What a title calls the puzzle."""


_SCHEDULES = Part[Schedule]("daily", "SCHEDULE")
# Not strftime: it follows the machine's locale.
_TITLES = (
    marked("Monday's {puzzle}, {date}"),
    marked("Tuesday's {puzzle}, {date}"),
    marked("Wednesday's {puzzle}, {date}"),
    marked("Thursday's {puzzle}, {date}"),
    marked("Friday's {puzzle}, {date}"),
    marked("Saturday's {puzzle}, {date}"),
    marked("Sunday's {puzzle}, {date}"),
)


def kinds() -> list[str]:
    return list(_SCHEDULES.offered())


def recipe(day: date, kind: str) -> Recipe:
    if kind not in kinds():
        raise KnightmazeError(f"There is no daily {quote(kind)}: choose {joined(kinds(), 'or')}.")
    return _SCHEDULES[kind].week[day.weekday()](f"daily{day.year:04}{day.month:02}{day.day:02}")


def title(day: date, kind: str) -> str:
    return tr(_TITLES[day.weekday()], puzzle=tr(_SCHEDULES[kind].noun), date=day.isoformat())


def level(day: date, kind: str, pulse: Pulse = unwatched) -> Level:
    return replace(Level.make(recipe(day, kind), pulse), title=title(day, kind))


def day_of(played: Level, today: date) -> date | None:
    """The day that finishing this level counts for: today or, for a late game, yesterday."""
    kind = played.puzzle.kind
    if not _SCHEDULES.get(kind) or played.moves:
        return None
    days = (today, today - timedelta(1))
    return next((day for day in days if played.recipe == recipe(day, kind)), None)


def streak(days_done: Collection[date], today: date) -> int:
    """Days in a row up to today. Today's puzzle, if still to do, does not break the streak."""
    done = {day.toordinal() for day in days_done}
    last = today.toordinal() - (today.toordinal() not in done)
    length = 0
    while last - length in done:
        length += 1
    return length


def result_line(day: date, kind: str, result: Result, streak: int) -> str:
    """A line to paste into a chat. It leaves out the moves, which would hint at the way."""
    time = clock_text(result.seconds)
    parts = [f"{result.stars}/3 stars", time, "with help" if result.assisted else "no help"]
    if streak > 1:
        parts.append(f"{streak}-day streak")
    return f"Knightmaze: {title(day, kind)} | {' | '.join(parts)}"
