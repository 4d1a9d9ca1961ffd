"""The daily puzzles: they follow from the date alone.

Players compare results across releases, so the schedule and the seed may never change.
"""

import re
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import ENGLISH, marked, speaking, tr, trn
from knightmaze.language.phrases import clock_text, joined
from knightmaze.play.kinds import SCHEDULES
from knightmaze.play.scoring import Result

_DAYS_RECOGNISED = 14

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
    return SCHEDULES.kinds()


def usual_kinds() -> list[str]:
    return [kind for kind in kinds() if not SCHEDULES[kind].is_extra]


def recipe(day: date, kind: str) -> Recipe:
    if kind not in kinds():
        raise KnightmazeError(f"There is no daily {quote(kind)}: choose {joined(kinds(), 'or')}.")
    return SCHEDULES[kind].week[day.weekday()](f"daily{day.year:04}{day.month:02}{day.day:02}")


def title(day: date, kind: str) -> str:
    return tr(_TITLES[day.weekday()], puzzle=tr(SCHEDULES[kind].noun), date=day.isoformat())


def level(day: date, kind: str, pulse: Pulse = unwatched) -> Level:
    """Its title is English, since it is saved. `shown_title` translates it."""
    made = Level.make(recipe(day, kind), pulse)
    with speaking(ENGLISH):
        return replace(made, title=title(day, kind))


def shown_title(saved: str) -> str:
    """A daily's title in the player's language. Any other stays as it is."""
    if not (day := _date_in(saved, ".+, ([0-9-]{10})")):
        return saved
    with speaking(ENGLISH):
        kind = next((each for each in kinds() if title(day, each) == saved), None)
    return title(day, kind) if kind else saved


def date_of(played: Level) -> date | None:
    """The date whose daily this is, if it is one and is played from its start."""
    kind, made_by = played.puzzle.kind, played.recipe
    day = _date_in(made_by.seed, "daily([0-9]{8})") if made_by and not played.moves else None
    return day if day and SCHEDULES.get(kind) and made_by == recipe(day, kind) else None


def recognised(played: Level, today: date, pulse: Pulse = unwatched) -> Level:
    """With its title and recipe, if it is a daily.

    A file, or a code that spells the puzzle out, names no date. It is compared with the dailies of
    the last two weeks.
    """
    kind = played.puzzle.kind
    if day := date_of(played):
        with speaking(ENGLISH):
            return replace(played, title=title(day, kind))
    if played.recipe or played.moves or not SCHEDULES.get(kind):
        return played
    for day in (today - timedelta(back) for back in range(-1, _DAYS_RECOGNISED)):
        if recipe(day, kind).grid == played.puzzle.grid:
            made = level(day, kind, pulse)
            if made.puzzle == played.puzzle:
                return replace(made, run=played.run)
    return played


def _date_in(text: str, pattern: str) -> date | None:
    if match := re.fullmatch(pattern, text):
        with suppress(ValueError):
            return date.fromisoformat(match[1])
    return None


def is_in_time(day: date, begun: date, today: date) -> bool:
    """Whether a finish counts for the streak. A game begun on its day may run into the next."""
    return day == today or begun <= day == today - timedelta(1)


def longest_streak(days_done: Collection[date]) -> int:
    days = sorted({day.toordinal() for day in days_done})
    # Days in a row have the same difference from their places in the list.
    return max(Counter(day - place for place, day in enumerate(days)).values(), default=0)


def result_line(day: date, kind: str, result: Result, streak: int, *, is_late: bool = False) -> str:
    """A line to paste into a chat. It leaves out the moves, which would hint at the way."""
    parts = [
        tr("Knightmaze: {title}", title=title(day, kind)),
        trn("{count}/3 stars", "{count}/3 stars", result.stars),
        clock_text(result.seconds),
        tr("with help") if result.assisted else tr("no help"),
    ]
    if is_late:
        parts.append(tr("played late"))
    elif streak > 1:
        parts.append(trn("{count}-day streak", "{count}-day streak", streak))
    return " | ".join(parts)
