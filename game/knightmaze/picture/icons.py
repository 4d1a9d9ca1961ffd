"""The game's icons, as outlines in a unit square with y downwards, filled by the even-odd rule."""

import math
from enum import Enum
from functools import cache

Point = tuple[float, float]
Outline = tuple[Point, ...]


class Icon(Enum):
    KNIGHT = "knight"
    DISC = "disc"
    RING = "ring"
    TILE = "tile"
    FRAME = "frame"
    EXIT = "exit"
    FLAG = "flag"
    KEY = "key"
    DOOR = "door"
    STAR = "star"
    CHECK = "check"
    CROSS = "cross"
    PLAY = "play"
    PAUSE = "pause"
    LEFT = "left"
    RIGHT = "right"


def _points(text: str) -> Outline:
    """Read "x,y x,y", in hundredths."""
    return tuple((int(x) / 100, int(y) / 100) for x, y in (p.split(",") for p in text.split()))


def _arc(x: float, y: float, radius: float, first: float = 0, last: float = 360) -> Outline:
    steps = max(round(abs(last - first) / 7.5), 2)
    angles = (math.radians(first + (last - first) * step / steps) for step in range(steps + 1))
    return tuple((x + radius * math.cos(a), y + radius * math.sin(a)) for a in angles)


def _box(left: float, top: float, right: float, bottom: float, radius: float) -> Outline:
    return (
        _arc(right - radius, bottom - radius, radius, 0, 90)
        + _arc(left + radius, bottom - radius, radius, 90, 180)
        + _arc(left + radius, top + radius, radius, 180, 270)
        + _arc(right - radius, top + radius, radius, 270, 360)
    )


def _smoothed(outline: Outline) -> Outline:
    """Chaikin's corner cutting. A point given three times stays a sharp corner."""
    for _ in range(3):
        outline = tuple(
            (x + (next_x - x) * share, y + (next_y - y) * share)
            for (x, y), (next_x, next_y) in zip(outline, outline[1:] + outline[:1], strict=True)
            for share in (0.25, 0.75)
        )
    return tuple(dict.fromkeys(outline))


def _knight() -> tuple[Outline, ...]:
    # Clockwise from the foot of the chest: throat, jaw, muzzle, forehead, ears, mane.
    horse = _points(
        "29,81 29,81 29,81 28,69 45,57 51,43 51,43 51,43 46,51 33,51 27,60 22,62 22,62 22,62 "
        "25,54 25,54 25,54 18,61 18,61 18,61 11,58 8,50 21,33 25,23 35,16 35,16 35,16 "
        "33,9 35,2 35,2 35,2 42,5 46,12 46,12 46,12 48,6 53,2 53,2 53,2 57,7 57,14 57,14 57,14 "
        "76,17 88,38 87,62 81,81 81,81 81,81"
    )
    mane = _points("58,21 58,21 58,21 72,25 81,41 80,60 75,75 75,75 75,75 76,58 76,42 69,28")
    eye = _points("30,33 30,33 30,33 32,27 40,25 40,25 40,25 38,32")
    curves = (_smoothed(outline) for outline in (horse, mane, eye))
    return *curves, _arc(0.16, 0.505, 0.019), _box(0.2, 0.85, 0.9, 0.97, 0.04)


def _star() -> tuple[Outline, ...]:
    corners = ((math.tau * step / 10, 0.235 if step % 2 else 0.52) for step in range(10))
    return (tuple((0.5 + r * math.sin(a), 0.55 - r * math.cos(a)) for a, r in corners),)


def _chequered_flag() -> tuple[Outline, ...]:
    flag = _points("14,4 92,4 92,62 23,62 23,98 14,98")
    lights = ((0.23, 0.10), (0.65, 0.10), (0.44, 0.25), (0.23, 0.41), (0.65, 0.41))
    return flag, *(_box(x, y, x + 0.21, y + 0.15, 0.001) for x, y in lights)


def _key() -> tuple[Outline, ...]:
    blade = _points("98,43 98,74 87,74 87,57 79,57 79,69 68,69 68,57")
    return _arc(0.26, 0.5, 0.24, 17, 343) + blade, _arc(0.23, 0.5, 0.09)


@cache
def outlines(icon: Icon) -> tuple[Outline, ...]:
    match icon:
        case Icon.KNIGHT:
            return _knight()
        case Icon.DISC:
            return (_arc(0.5, 0.5, 0.5),)
        case Icon.RING:
            return _arc(0.5, 0.5, 0.5), _arc(0.5, 0.5, 0.39)
        case Icon.TILE:
            return (_box(0, 0, 1, 1, 0.16),)
        case Icon.FRAME:
            return _box(0, 0, 1, 1, 0.14), _box(0.07, 0.07, 0.93, 0.93, 0.08)
        case Icon.EXIT:
            return _chequered_flag()
        case Icon.FLAG:
            return (_points("22,4 88,30 32,55 32,97 22,97"),)
        case Icon.KEY:
            return _key()
        case Icon.DOOR:
            return (_arc(0.5, 0.42, 0.4, 180, 360) + _points("90,98 10,98"),)
        case Icon.STAR:
            return _star()
        case Icon.CHECK:
            return (_points("4,55 18,41 38,61 82,15 96,29 38,89"),)
        case Icon.CROSS:
            return (_points("22,8 50,36 78,8 92,22 64,50 92,78 78,92 50,64 22,92 8,78 36,50 8,22"),)
        case Icon.PLAY:
            return (_points("20,8 92,50 20,92"),)
        case Icon.PAUSE:
            return _box(0.16, 0.1, 0.41, 0.9, 0.05), _box(0.59, 0.1, 0.84, 0.9, 0.05)
        case Icon.LEFT:
            return (_points("62,6 74,18 42,50 74,82 62,94 18,50"),)
        case Icon.RIGHT:
            return (_points("38,6 82,50 38,94 26,82 58,50 26,18"),)
