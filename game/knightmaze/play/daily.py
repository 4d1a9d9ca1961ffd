"""The daily puzzles: a maze and a tour that follow from the date alone.

Players compare results across releases, so the schedule and the seed may never change.
"""

from collections.abc import Callable, Collection
from dataclasses import replace
from datetime import date, timedelta
from functools import partial

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.maze.recipe import MazeRecipe
from knightmaze.kinds.tour.recipe import BoardRecipe
from knightmaze.language.phrases import clock_text
from knightmaze.play.attempt import Result

_WEEKS: dict[str, tuple[Callable[[str], Recipe], ...]] = {
    "maze": (
        partial(MazeRecipe, Grid(12, 9), grade="easy"),
        partial(MazeRecipe, Grid(16, 12), grade="medium"),
        partial(MazeRecipe, Grid(20, 15), grade="medium"),
        partial(MazeRecipe, Grid(20, 15), grade="hard"),
        partial(MazeRecipe, Grid(24, 18), grade="hard", keys=1),
        partial(MazeRecipe, Grid(28, 21), grade="hard", keys=2),
        partial(MazeRecipe, Grid(32, 24), grade="hard", keys=2, fog=True),
    ),
    "tour": (
        partial(BoardRecipe, Grid(6, 6), grade="easy"),
        partial(BoardRecipe, Grid(7, 7), grade="easy"),
        partial(BoardRecipe, Grid(7, 7), grade="medium"),
        partial(BoardRecipe, Grid(8, 8), grade="medium"),
        partial(BoardRecipe, Grid(8, 8), grade="hard"),
        partial(BoardRecipe, Grid(9, 8), grade="hard", closed=True),
        partial(BoardRecipe, Grid(10, 10), grade="hard", finish=True),
    ),
}
KINDS = tuple(_WEEKS)
# Not strftime: it follows the machine's locale.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def recipe(day: date, kind: str) -> Recipe:
    if kind not in _WEEKS:
        raise KnightmazeError(f"There is no daily {quote(kind)}: choose maze or tour.")
    return _WEEKS[kind][day.weekday()](f"daily{day.year:04}{day.month:02}{day.day:02}")


def title(day: date, kind: str) -> str:
    return f"{_WEEKDAYS[day.weekday()]}'s {kind}, {day.year:04}-{day.month:02}-{day.day:02}"


def level(day: date, kind: str, pulse: Pulse = unwatched) -> Level:
    return replace(Level.make(recipe(day, kind), pulse), title=title(day, kind))


def day_of(played: Level, today: date) -> date | None:
    """The day that finishing this level counts for: today or, for a late game, yesterday."""
    kind = played.puzzle.kind
    if kind not in _WEEKS or played.moves:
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
