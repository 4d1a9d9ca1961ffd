"""The campaign and the player's own levels, by number."""

from collections.abc import Container, Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from knightmaze.campaign import journey
from knightmaze.campaign.mine import my_levels
from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.level import Level
from knightmaze.formats.lines import plain
from knightmaze.formats.paths import quote_path
from knightmaze.language.numerals import in_western_digits
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import KINDS
from knightmaze.play.store import home
from knightmaze.terminal.meter import progress
from knightmaze.terminal.output import complain

_STARS = 3


class ListedLevel(NamedTuple):
    number: int
    chapter: str
    level: Level


def entries() -> list[ListedLevel]:
    """The campaign in the order of play, and after it the player's own levels."""
    found = [ListedLevel(each.number, each.stop.title, each.load()) for each in journey.entries()]
    with progress("Reading your levels") as pulse:
        for mine in my_levels(home(), pulse):
            if mine.level:
                found.append(ListedLevel(len(found) + 1, "My levels", mine.level))
            else:
                complain(f"Skipped {quote_path(mine.path)}. {mine.problem}")
    return found


def find(wanted: str) -> Level:
    """The level with this number or title."""
    listed, name = entries(), plain(wanted).casefold()
    number = in_western_digits(name)
    for entry in listed:
        if number == str(entry.number) or name == plain(entry.level.title).casefold():
            return entry.level
    raise KnightmazeError(f"{quote(wanted)} is not a level: give 1 to {len(listed)}, or a title.")


def table(
    listed: Sequence[ListedLevel], stars: Mapping[str, int], seen: Container[str]
) -> list[str]:
    lines = []
    for chapter, group in groupby(listed, lambda entry: entry.chapter):
        lines += ["", chapter]
        for number, _, level in group:
            key = level_key(level)
            earned = ("*" * stars.get(key, 0)).ljust(_STARS, ".")
            title = plain(level.title) + " (seen)" * (key in seen and key not in stars)
            puzzle, kind = level.puzzle, KINDS[level.puzzle.kind].public_name
            lines.append(f"{number:>4}  {earned}  {kind:<11} {puzzle.grid!s:>7}  {title}")
    return lines[1:]
