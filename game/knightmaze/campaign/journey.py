"""The campaign: stops, each in a place, with a main path, a side path and bonus levels.

Two small files say all that a menu needs, so a level's own file is read only when it is wanted.
"""

import tomllib
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, cached_property
from pathlib import Path
from typing import Literal

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.language import tr
from knightmaze.picture.places import Place
from knightmaze.play import daily
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import KINDS
from knightmaze.play.store import Saved

Role = Literal["main", "side", "bonus"]


@dataclass(frozen=True, eq=False)
class Entry:
    """A level of the campaign, as far as it is known without reading its file."""

    number: int
    """Its number on the command line, which never changes."""
    name: str
    kind: str
    size: str
    key: str
    title: str
    role: Role
    stars_to_open: int = 0

    @property
    def path(self) -> Path:
        return folder() / self.kind / f"{self.name}.toml"

    @cached_property
    def stop(self) -> "Stop":
        return next(stop for stop in stops() if self in stop.entries)

    @property
    def is_finale(self) -> bool:
        return self is self.stop.main[-1]

    def load(self) -> Level:
        return _read(self.path)


@dataclass(frozen=True, eq=False)
class Stop:
    number: int
    """Its place along the road."""
    id: int
    """What an address calls it, wherever it has been moved to."""
    title: str
    place: Place
    ending: str
    main: tuple[Entry, ...]
    side: tuple[Entry, ...]
    bonus: tuple[Entry, ...]

    @property
    def entries(self) -> tuple[Entry, ...]:
        return *self.main, *self.side, *self.bonus

    @property
    def following(self) -> "Stop | None":
        return next(iter(stops()[self.number :]), None)


def folder() -> Path:
    """A wheel holds the levels inside the package; a checkout holds them at its top."""
    package = Path(__file__).resolve().parents[1]
    return package / "levels" if (package / "levels").is_dir() else package.parents[1] / "levels"


def index_rows() -> list[list[str]]:
    """Each level's name, kind, size, key and title, in order of number."""
    return [line.split("\t") for line in (folder() / "index.tsv").read_text("utf-8").splitlines()]


@cache
def stops() -> tuple[Stop, ...]:
    rows = {row[0]: (number, row) for number, row in enumerate(index_rows(), 1)}

    def entry(name: str, role: Role, stars: int = 0) -> Entry:
        number, (_, kind, size, key, title) = rows[name]
        return Entry(number, name, kind, size, key, title, role, stars)

    listed = tomllib.loads((folder() / "journey.toml").read_text("utf-8"))["stops"]
    return tuple(
        Stop(
            number,
            stop["id"],
            stop["title"],
            Place(stop["place"]),
            stop["ending"],
            tuple(entry(name, "main") for name in stop["main"]),
            tuple(entry(name, "side") for name in stop.get("side", ())),
            tuple(entry(name, "bonus", stars) for name, stars in stop.get("bonus", {}).items()),
        )
        for number, stop in enumerate(listed, 1)
    )


def entries() -> list[Entry]:
    return [entry for stop in stops() for entry in stop.entries]


def main_path() -> list[Entry]:
    return [entry for stop in stops() for entry in stop.main]


def entry_of(level: Level) -> Entry | None:
    """However the level was opened. None for a level from elsewhere."""
    size = str(level.puzzle.grid)
    alike = [each for each in entries() if (each.kind, each.size) == (level.puzzle.kind, size)]
    key = level_key(level) if alike else ""
    return next((each for each in alike if each.key == key), None)


def recognised(level: Level, pulse: Pulse = unwatched) -> Level:
    """A campaign level or a daily is itself, however it was opened.

    It keeps a friend's run and, since anybody may draw a plain board, a maker's title and tips.
    """
    if entry := entry_of(level):
        own = entry.load()
        return replace(
            own, title=level.title or own.title, tips=level.tips or own.tips, run=level.run
        )
    return daily.recognised(level, date.today(), pulse)


def name_of(saved: Saved) -> str:
    """What to call an unfinished game."""
    title = saved.title or next((each.title for each in entries() if each.key == saved.key), "")
    return shown_title(title) or kind_and_size(saved)


def kind_and_size(saved: Saved) -> str:
    return f"{tr(saved.variant) or kind_name(saved.kind)} {saved.size}"


def kind_name(kind: str) -> str:
    return KINDS[KINDS[kind].public_name].title


def place_of(level: Level) -> Place | None:
    return entry.stop.place if (entry := entry_of(level)) else None


def after(entry: Entry) -> Entry | None:
    """The next on its own path. The main path runs on from stop to stop."""
    path = {"main": main_path(), "side": entry.stop.side, "bonus": (entry,)}[entry.role]
    return next(iter(path[path.index(entry) + 1 :]), None)


def shown_title(title: str) -> str:
    """The campaign's and the dailies' titles are translated, and a player's own are not."""
    return tr(title) if any(title == each.title for each in entries()) else daily.shown_title(title)


@cache
def _read(path: Path) -> Level:
    from knightmaze.formats import level_file

    return level_file.loads(path.read_text("utf-8"))
