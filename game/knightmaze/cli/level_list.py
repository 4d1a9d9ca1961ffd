"""The campaign and the player's own levels, by number."""

from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from knightmaze import campaign
from knightmaze.cli.meter import progress
from knightmaze.cli.output import complain
from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Level
from knightmaze.formats.lines import plain
from knightmaze.formats.paths import quote_path
from knightmaze.play.codes import level_key
from knightmaze.play.store import home

_STARS = 3


class Entry(NamedTuple):
    number: int
    chapter: str
    level: Level


def entries() -> list[Entry]:
    """The campaign, and after it the player's own levels."""
    found = [(each.title, level) for each in campaign.chapters() for level in each.levels]
    with progress("Reading your levels") as pulse:
        for mine in campaign.my_levels(home(), pulse):
            if mine.level:
                found.append(("My levels", mine.level))
            else:
                complain(f"Skipped {quote_path(mine.path)}. {mine.problem}")
    return [Entry(number, *each) for number, each in enumerate(found, 1)]


def find(wanted: str) -> Level:
    """The level with this number or title."""
    listed, name = entries(), plain(wanted).casefold()
    for entry in listed:
        if name in (str(entry.number), plain(entry.level.title).casefold()):
            return entry.level
    raise KnightmazeError(f"{quote(wanted)} is not a level: give 1 to {len(listed)}, or a title.")


def table(listed: Sequence[Entry], stars: Mapping[str, int], seen: Container[str]) -> list[str]:
    lines = []
    for chapter, group in groupby(listed, lambda entry: entry.chapter):
        lines += ["", chapter]
        for number, _, level in group:
            key = level_key(level)
            earned = ("*" * stars.get(key, 0)).ljust(_STARS, ".")
            title = plain(level.title) + " (seen)" * (key in seen and key not in stars)
            puzzle = level.puzzle
            lines.append(f"{number:>4}  {earned}  {puzzle.kind:<11} {puzzle.grid!s:>7}  {title}")
    return lines[1:]
