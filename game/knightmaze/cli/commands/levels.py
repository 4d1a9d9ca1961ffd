"""`knightmaze levels`."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple

import click

from knightmaze import campaign
from knightmaze.cli import common, solving
from knightmaze.cli.reply import ask
from knightmaze.cli.saved import earned
from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Level
from knightmaze.formats.files import quote_path
from knightmaze.formats.lines import plain
from knightmaze.formats.write.report import describe
from knightmaze.play.codes import level_key
from knightmaze.play.store import Store, home

_STARS = 3


class Entry(NamedTuple):
    number: int
    chapter: str
    level: Level


def entries() -> list[Entry]:
    """The campaign, and after it the player's own levels."""
    found = [(each.title, level) for each in campaign.chapters() for level in each.levels]
    with common.progress("Reading your levels") as pulse:
        for mine in campaign.my_levels(home(), pulse):
            if mine.level:
                found.append(("My levels", mine.level))
            else:
                common.complain(f"Skipped {quote_path(mine.path)}. {mine.problem}")
    return [Entry(number, *each) for number, each in enumerate(found, 1)]


def find(wanted: str) -> Level:
    """The level with this number or title."""
    listed, name = entries(), plain(wanted).casefold()
    for entry in listed:
        if name in (str(entry.number), plain(entry.level.title).casefold()):
            return entry.level
    raise KnightmazeError(f"{quote(wanted)} is not a level: give 1 to {len(listed)}, or a title.")


def table(listed: Sequence[Entry], stars: Mapping[str, int]) -> list[str]:
    lines = []
    for chapter, group in groupby(listed, lambda entry: entry.chapter):
        lines += ["", chapter]
        for number, _, level in group:
            earned = ("*" * stars.get(level_key(level), 0)).ljust(_STARS, ".")
            puzzle = level.puzzle
            lines.append(
                f"{number:>4}  {earned}  {puzzle.kind:<11} {puzzle.grid!s:>7}  {plain(level.title)}"
            )
    return lines[1:]


@click.command(
    cls=common.Command,
    epilog="""
    knightmaze levels
    knightmaze levels 3 --play
    knightmaze levels 3 | knightmaze print - -o level-3.pdf
    """,
)
@click.argument("wanted", metavar="[NUMBER|TITLE]", required=False)
@common.solve_option
@common.play_option
@common.text_option
@common.json_option
def command(wanted: str | None, solve: bool, as_json: bool, **_: Any) -> None:
    """List the campaign, or show or play one of its levels.

    The list has the stars that you have earned, and ends with the levels that you have made.
    """
    for_play = common.is_for_play("solve", "as_json")
    if wanted is None:
        if for_play or solve:
            raise KnightmazeError("Say which level, by its number: like knightmaze levels 1.")
        _list(as_json)
    elif for_play:
        common.play(find(wanted))
    else:
        ask(solving.solved if solve else solving.as_it_is, find(wanted))


def _list(as_json: bool) -> None:
    listed, stars = entries(), earned(Store.stars)
    if as_json:
        common.say_json(
            [
                {"number": number, "chapter": chapter, "stars": stars.get(level_key(level), 0)}
                | describe(level)
                for number, chapter, level in listed
            ]
        )
    else:
        common.say(*table(listed, stars))
