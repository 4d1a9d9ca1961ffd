"""A tour of the gallery, made ready to show, and what is said of it."""

from dataclasses import replace
from typing import NamedTuple

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.ui.places.level_place import won_picture
from knightmaze.ui.widgets.kit import Note


class Honour(NamedTuple):
    icon: Icon
    name: str
    meaning: str
    """Both are for `tr`."""

    @property
    def note(self) -> Note:
        return Note(tr(self.meaning), Ink.ACCENT_TEXT, self.icon)


_CLOSED = Honour(Icon.RING, marked("Closed"), marked("Closed: it ends a jump from its start."))
_JOINED = _CLOSED._replace(
    meaning=marked("The paths join into one closed tour of a single knight.")
)
_SYMMETRIC = {
    "quarter-turn": marked("Symmetric: it is the same after a quarter turn."),
    "half-turn": marked("Symmetric: it is the same upside down."),
    "mirror": marked("Symmetric: it is its own mirror image."),
}


class FinishedTour(NamedTuple):
    level: Level
    log: tuple[int, ...]
    picture: Picture


def finished_tour(code: str, title: str, pulse: Pulse) -> FinishedTour:
    finished = codes.decode(code, pulse)
    level = replace(finished, title=title, moves=())
    return FinishedTour(level, finished.moves, won_picture(level, finished.moves, pulse))


def honours(closed: bool, symmetry: str, joins_up: bool = False) -> list[Honour]:
    meaning = _SYMMETRIC.get(symmetry)
    symmetric = [Honour(Icon.GEM, marked("Symmetric"), meaning)] if meaning else []
    return [*[_JOINED if joins_up else _CLOSED] * closed, *symmetric]
