"""`knightmaze daily`."""

import datetime
import re
from contextlib import suppress
from typing import Any

import click

from knightmaze.cli import common, solving
from knightmaze.cli.saved import earned
from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.formats.write.report import describe
from knightmaze.play import daily
from knightmaze.play.store import Store


def _date(context: click.Context, option: click.Parameter, text: str | None) -> datetime.date:
    if text is None:
        return datetime.date.today()
    if match := re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})", text.strip()):
        with suppress(ValueError):
            return datetime.date(*map(int, match.groups()))
    raise KnightmazeError(f"{quote(text)} is not a date: write YEAR-MONTH-DAY, like 2030-01-31.")


@click.command(
    cls=common.Command,
    epilog="""
    knightmaze daily
    knightmaze daily maze --play
    knightmaze daily tour --date 2030-01-31 --solve
    """,
)
@click.argument("kind", metavar="[maze|tour]", required=False)
@click.option("--date", "day", metavar="YYYY-MM-DD", callback=_date, help="[default: today]")
@common.solve_option
@common.play_option
@common.text_option
@common.json_option
def command(kind: str | None, day: datetime.date, solve: bool, as_json: bool, **_: Any) -> None:
    """Show or play the maze and the tour of the day.

    They are the same for everyone, and get harder from Monday to Sunday. One that you have finished
    comes with a result line to share.
    """
    results = earned(Store.dailies)
    kinds = daily.KINDS if kind is None else (kind.strip().lower(),)
    if common.is_for_play("solve", "as_json"):
        still_to_do = next((each for each in kinds if (day, each) not in results), kinds[0])
        with common.progress("Making the puzzle") as pulse:
            level = daily.level(day, still_to_do, pulse)
        common.play(level)
        return
    streak = daily.streak({date for date, _ in results}, day)
    reports, lines = [], []
    with common.progress("Making the puzzles") as pulse:
        for each in kinds:
            level, result = daily.level(day, each, pulse), results.get((day, each))
            reply = (solving.solved if solve else solving.as_it_is)(level, pulse)
            line = daily.result_line(day, each, result, streak) if result else None
            about = {"date": day.isoformat(), "streak": streak, "result": line}
            reports.append(describe(level) | reply.keys | about)
            lines += ["", *reply.lines(), *filter(None, [line])]
    if as_json:
        common.say_json(reports if kind is None else reports[0])
    else:
        common.say(*lines[1:])
