"""The seven places in which levels are set."""

from enum import StrEnum, auto

from knightmaze.language import marked, tr


class Place(StrEnum):
    GARDEN = auto()
    KEEP = auto()
    NIGHT = auto()
    GLACIER = auto()
    POND = auto()
    HALL = auto()
    STUDY = auto()

    @property
    def label(self) -> str:
        return tr(_LABELS[self])


_LABELS = {
    Place.GARDEN: marked("The Garden"),
    Place.KEEP: marked("The Keep"),
    Place.NIGHT: marked("The Night"),
    Place.GLACIER: marked("The Glacier"),
    Place.POND: marked("The Pond"),
    Place.HALL: marked("The Hall"),
    Place.STUDY: marked("The Study"),
}
