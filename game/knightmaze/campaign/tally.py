"""The player's finishes, counted and timed by kind and grade."""

from collections import defaultdict
from statistics import median
from typing import NamedTuple

from knightmaze.campaign import journey
from knightmaze.core.recipe import ALL_GRADES
from knightmaze.play import daily
from knightmaze.play.kinds import KINDS, main_kinds
from knightmaze.play.store import Store
from knightmaze.play.store.history import Finishes, Sort

CAMPAIGN, UNGRADED = "campaign", ""
_FEWEST_FOR_MEDIAN = 3


class TallyRow(NamedTuple):
    """Its times are of finishes without help."""

    group: str
    """A grade, CAMPAIGN or UNGRADED."""
    levels: int
    best: float | None
    best_size: str
    median: float | None


class Tally(NamedTuple):
    lines: dict[str, list[TallyRow]]
    """For each main kind."""
    unsorted: int
    """Levels of which only the result is known."""

    @property
    def levels(self) -> int:
        return self.unsorted + sum(line.levels for each in self.lines.values() for line in each)


def tally(store: Store) -> Tally:
    known = {each.key: Sort(each.kind, CAMPAIGN, each.size) for each in journey.entries()}
    found = store.history.finishes(known)
    if any(not each.sort.kind for each in found):
        dailies = {
            key: Sort.made_by(daily.recipe(day, kind))
            for key, day, kind in store.history.unsorted_dailies()
            if kind in daily.kinds()
        }
        found = store.history.finishes(dailies | known)
    groups: dict[tuple[str, str], list[Finishes]] = defaultdict(list)
    for each in found:
        if kind := KINDS.get(each.sort.kind):
            groups[kind.public_name, each.sort.grade].append(each)
    order = *ALL_GRADES, CAMPAIGN, UNGRADED
    lines = {
        name: [_line(group, groups[name, group]) for group in order if groups[name, group]]
        for name in main_kinds()
    }
    return Tally(lines, sum(each.levels for each in found) - Tally(lines, 0).levels)


def _line(group: str, finishes: list[Finishes]) -> TallyRow:
    times = [seconds for each in finishes for seconds in each.times]
    bests = ((min(each.times), each.sort.size) for each in finishes if each.times)
    best, size = min(bests, default=(None, ""))
    usual = median(times) if len(times) >= _FEWEST_FOR_MEDIAN else None
    return TallyRow(group, sum(each.levels for each in finishes), best, size, usual)
