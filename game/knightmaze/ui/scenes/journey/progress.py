"""How far the player has come in the campaign, and where to go next."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Self

from knightmaze.campaign import journey
from knightmaze.campaign.journey import Entry, Stop
from knightmaze.core.level import Level
from knightmaze.language import tr
from knightmaze.play.kinds import KINDS
from knightmaze.play.scoring import MOST_STARS
from knightmaze.play.store import Store
from knightmaze.ui.app import App
from knightmaze.ui.widgets.control import Action


@dataclass(frozen=True)
class JourneyProgress:
    earned: Mapping[str, int]
    """Stars by level key."""
    seen: Set[str]
    latest: str = ""
    """The key of the campaign level that was finished last, if that is known."""

    @classmethod
    def of(cls, store: Store) -> Self:
        keys = [entry.key for entry in journey.entries()]
        return cls(store.stars(keys), store.seen(keys), store.last_won(keys))

    def stars_on(self, entry: Entry) -> int:
        return self.earned.get(entry.key, 0)

    def stars(self, stop: Stop | None = None) -> int:
        """Earned at a stop, or else in the whole campaign."""
        return sum(map(self.stars_on, stop.entries if stop else journey.entries()))

    def tally(self, stop: Stop | None = None) -> tuple[int, int]:
        """The stars earned, and the most that can be."""
        return self.stars(stop), MOST_STARS * len(stop.entries if stop else journey.entries())

    def is_open(self, entry: Entry) -> bool:
        """A level that has been won stays open, whatever it asks."""
        is_free = not entry.stars_to_open or entry.key in self.earned
        return is_free or self.stars() >= entry.stars_to_open

    def next_entry(self, kind: str = "") -> Entry | None:
        """What to play now, of any kind or of one. None when all that is open has been won.

        The main path comes first. A level that the player has gone past waits until its end.
        """
        main = journey.main_path()
        ahead = [entry for entry in main if not self._is_behind(entry)]
        for entry in (*ahead, *main, *journey.entries()):
            is_wanted = kind in ("", KINDS[entry.kind].public_name)
            if is_wanted and not self.stars_on(entry) and self.is_open(entry):
                return entry
        return None

    def next_at(self, stop: Stop) -> Entry | None:
        """The next level if it is at this stop, or else the first one left to win there."""
        if (entry := self.next_entry()) in stop.entries:
            return entry
        return next((e for e in stop.entries if not self.stars_on(e) and self.is_open(e)), None)

    def stop_after(self, stop: Stop) -> Stop | None:
        """The first further on that has a main level to offer, or else simply the next."""
        ahead = (each for each in journey.stops()[stop.number :] if self._has_more(each))
        return next(ahead, stop.following)

    def _has_more(self, stop: Stop) -> bool:
        return any(not self.stars_on(entry) and not self._is_behind(entry) for entry in stop.main)

    def _is_behind(self, entry: Entry) -> bool:
        main = entry.stop.main
        has_won_later = any(map(self.stars_on, main[main.index(entry) + 1 :]))
        return entry.key in self.seen or has_won_later or entry.stop in self._left

    @cached_property
    def _left(self) -> list[Stop]:
        return list(filter(self._has_left, journey.stops()))

    def _has_left(self, stop: Stop) -> bool:
        """One win further on is only a look ahead. A stop that is untouched may be a new one."""
        keys = {entry.key for entry in stop.main}
        beyond = [entry for later in journey.stops()[stop.number :] for entry in later.main]
        if all(entry.key != self.latest for entry in beyond):
            # A stop with a lower id once came earlier, so the player may have come from there.
            beyond = [entry for entry in beyond if entry.stop.id > stop.id]
        is_touched = not keys.isdisjoint({*self.earned, *self.seen})
        return (
            is_touched
            and self.latest not in keys
            and sum(map(bool, map(self.stars_on, beyond))) >= 2
        )


def onward(app: App, level: Level) -> tuple[str, Action] | None:
    """The label and action of the button that follows a win. None outside the campaign."""
    if not (entry := journey.entry_of(level)):
        return None
    if entry.is_finale:
        return tr("Travel on"), partial(app.go.ending, entry.stop)
    if following := journey.after(entry):
        return tr("Next level"), partial(play_entry, app, following)
    return tr("Back to the road"), partial(_back_to, app, entry.stop)


def play_entry(app: App, entry: Entry) -> None:
    app.go.play(entry.load())


def _back_to(app: App, stop: Stop) -> None:
    app.drop(lambda scene: scene.needs_game)
    app.go.stop(stop)
