"""The player's finishes, counted and timed by kind and grade."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median
from typing import NamedTuple

from knightmaze.campaign import journey
from knightmaze.core.recipe import ALL_GRADES
from knightmaze.play import daily
from knightmaze.play.kinds import KINDS, main_kinds
from knightmaze.play.scoring import Result
from knightmaze.play.store import Store
from knightmaze.play.store.history import Sort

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


class _Finish(NamedTuple):
    key: str
    size: str
    result: Result


def tally(store: Store) -> Tally:
    results = store.results()
    sorts = store.history.sorts()
    sorts |= {each.key: Sort(each.kind, CAMPAIGN, each.size) for each in journey.entries()}
    if any(key not in sorts for key, _ in results):
        sorts = _dailies_among(results, store) | sorts
    groups: dict[tuple[str, str], list[_Finish]] = defaultdict(list)
    for key, result in results:
        if (sort := sorts.get(key)) and sort.kind in KINDS:
            groups[KINDS[sort.kind].public_name, sort.grade].append(_Finish(key, sort.size, result))
    order = *ALL_GRADES, CAMPAIGN, UNGRADED
    lines = {
        kind: [_line(group, groups[kind, group]) for group in order if groups[kind, group]]
        for kind in main_kinds()
    }
    return Tally(lines, len({key for key, _ in results}) - Tally(lines, 0).levels)


def _dailies_among(results: Sequence[tuple[str, Result]], store: Store) -> dict[str, Sort]:
    """Release 1 kept a daily's result twice: under its date, and under its level's key."""
    keys: dict[tuple[float, int], set[str]] = defaultdict(set)
    for key, result in results:
        keys[result.seconds, result.moves].add(key)
    return {
        min(found): Sort.made_by(daily.recipe(day, kind))
        for (day, kind), result in store.dailies().items()
        if len(found := keys[result.seconds, result.moves]) == 1 and kind in daily.kinds()
    }


def _line(group: str, finishes: Sequence[_Finish]) -> TallyRow:
    # A level won by its first press was never timed.
    timed = [each for each in finishes if not each.result.assisted and each.result.seconds]
    best = min(timed, key=lambda each: each.result.seconds, default=None)
    return TallyRow(
        group,
        len({each.key for each in finishes}),
        best.result.seconds if best else None,
        best.size if best else "",
        median(each.result.seconds for each in timed) if len(timed) >= _FEWEST_FOR_MEDIAN else None,
    )
