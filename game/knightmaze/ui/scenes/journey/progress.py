"""How far the player has come in the campaign, and where to go next."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from functools import partial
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

    @classmethod
    def of(cls, store: Store) -> Self:
        keys = [entry.key for entry in journey.entries()]
        return cls(store.stars(keys), store.seen(keys))

    def stars_on(self, entry: Entry) -> int:
        return self.earned.get(entry.key, 0)

    def stars(self, stop: Stop | None = None) -> int:
        """Earned at a stop, or else in the whole campaign."""
        return sum(map(self.stars_on, stop.entries if stop else journey.entries()))

    def most_stars(self, stop: Stop | None = None) -> int:
        return MOST_STARS * len(stop.entries if stop else journey.entries())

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

    def _is_behind(self, entry: Entry) -> bool:
        """One win at the next stop is only a look ahead. Two say that the player has moved on."""
        stop = entry.stop
        here = stop.main[stop.main.index(entry) + 1 :]
        beyond = stop.following.main if stop.following else ()
        has_moved_on = sum(each.key in self.earned for each in beyond) >= 2
        return entry.key in self.seen or has_moved_on or any(map(self.stars_on, here))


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
