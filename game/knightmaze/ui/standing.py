"""How far the player has come in the campaign."""

from dataclasses import dataclass
from functools import cache

from knightmaze import campaign
from knightmaze.core.level import Level
from knightmaze.kinds.table import MAIN_KINDS
from knightmaze.language import tr
from knightmaze.play.codes import level_key
from knightmaze.play.store import Store


@dataclass(frozen=True)
class Standing:
    next_level: Level | None
    sentence: str
    stars: int


@cache
def keyed_levels() -> list[tuple[str, Level]]:
    return [(level_key(level), level) for each in campaign.chapters() for level in each.levels]


def standings(store: Store) -> dict[str, Standing]:
    stars = store.stars()
    return {kind: _standing(kind, stars) for kind in MAIN_KINDS}


def _standing(kind: str, stars: dict[str, int]) -> Standing:
    levels = [(stars.get(key, 0), each) for key, each in keyed_levels() if each.puzzle.kind == kind]
    if not levels:
        return Standing(None, tr("A new one from any seed"), 0)
    total = sum(earned for earned, _ in levels)
    # After the furthest finished level, so that one that was skipped never stands in the way.
    furthest = max((index for index, (earned, _) in enumerate(levels) if earned), default=0)
    for index in (*range(furthest, len(levels)), *range(furthest)):
        earned, level = levels[index]
        if not earned:
            return Standing(level, f"{index + 1} of {len(levels)}: {level.title}", total)
    return Standing(None, f"All {len(levels)} levels finished", total)
