"""`knightmaze daily`."""

import datetime
import re
from contextlib import suppress
from functools import partial
from typing import Any

import click

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.formats.write.report import describe
from knightmaze.play import daily
from knightmaze.play.store import Store
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import command_with_examples, is_for_play, show_or_play_options
from knightmaze.terminal.output import say, say_json
from knightmaze.terminal.playing import play
from knightmaze.terminal.reply import as_it_is, solved
from knightmaze.terminal.saved import earned


def _date(context: click.Context, option: click.Parameter, text: str | None) -> datetime.date:
    if text is None:
        return datetime.date.today()
    if match := re.fullmatch(r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})", text.strip()):
        with suppress(ValueError):
            return datetime.date(*map(int, match.groups()))
    raise KnightmazeError(f"{quote(text)} is not a date: write YEAR-MONTH-DAY, like 2030-01-31.")


@command_with_examples("""
    knightmaze daily
    knightmaze daily --all
    knightmaze daily clue-tour --play
    knightmaze daily tour --date 2030-01-31 --solve
    """)
@click.argument("kind", metavar="[KIND]", required=False)
@click.option("--all", "every", is_flag=True, help="All five, not just the maze and the tour.")
@click.option("--date", "day", metavar="YYYY-MM-DD", callback=_date, help="[default: today]")
@show_or_play_options
def command(
    kind: str | None, every: bool, day: datetime.date, solve: bool, as_json: bool, **_: Any
) -> None:
    """Show or play the puzzles of the day.

    KIND is maze, tour, knight-maze, clue-tour or tactic. They are the same for everyone, and get
    harder from Monday to Sunday. One that you have finished comes with a result line to share.
    """
    if every and kind is not None:
        raise KnightmazeError("Give either a kind or --all, not both.")
    kinds = daily.kinds() if every else daily.usual_kinds()
    kinds = kinds if kind is None else ["-".join(kind.lower().split())]
    in_time = earned(Store.dailies)
    results = earned(partial(Store.dailies, late=True)) | in_time
    if is_for_play("solve", "as_json"):
        still_to_do = next((each for each in kinds if (day, each) not in results), kinds[0])
        with progress("Making the puzzle") as pulse:
            level = daily.level(day, still_to_do, pulse)
        play(level)
        return
    streak = earned(lambda store: {day: store.streak(day)}).get(day, 0)
    reports, lines = [], []
    with progress("Making the puzzles") as pulse:
        for each in kinds:
            level, result = daily.level(day, each, pulse), results.get((day, each))
            reply = (solved if solve else as_it_is)(level, pulse)
            is_late = (day, each) not in in_time
            line = daily.result_line(day, each, result, streak, is_late=is_late) if result else None
            about = {"date": day.isoformat(), "streak": streak, "result": line}
            reports.append(describe(level) | reply.keys | about)
            lines += ["", *reply.lines(), *filter(None, [line])]
    if as_json:
        say_json(reports if kind is None else reports[0])
    else:
        say(*lines[1:])
