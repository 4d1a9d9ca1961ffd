"""The seven places in which levels are set."""

from enum import StrEnum, auto


class Place(StrEnum):
    GARDEN = auto()
    KEEP = auto()
    NIGHT = auto()
    GLACIER = auto()
    POND = auto()
    HALL = auto()
    STUDY = auto()
