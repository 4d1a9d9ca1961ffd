"""The game's icons, as outlines in a unit square with y downwards, filled by the even-odd rule."""

import cmath
import math
from collections.abc import Callable
from enum import Enum
from functools import cache

from knightmaze.picture.outlines import Outline, arc, box, traced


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
    UP = "up"
    DOWN = "down"
    PAWN = "pawn"
    BISHOP = "bishop"
    ROOK = "rook"
    QUEEN = "queen"
    KING = "king"
    GEM = "gem"
    ROCK = "rock"
    SNOW = "snow"
    BACK = "back"
    ONWARD = "onward"
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    BULB = "bulb"
    FAST = "fast"
    MENU = "menu"
    SHARE = "share"
    GEAR = "gear"
    PLUS = "plus"
    MINUS = "minus"
    HELP = "help"
    SPEECH = "speech"
    EYE = "eye"
    PENCIL = "pencil"
    ERASER = "eraser"
    CALENDAR = "calendar"
    MAP = "map"
    CHART = "chart"
    PICTURE = "picture"
    BOLT = "bolt"
    PEAK = "peak"
    LOCK = "lock"
    HASH = "hash"
    POWER = "power"


class Stencil:
    """A shape that is no icon by itself, such as one colour of a drawing."""

    def __init__(self, *outlines: Outline) -> None:
        self.outlines = outlines


SPANDREL = Stencil(((0, 0), *arc(100, 100, 100, 180, 270)))
"""What rounding takes off a top left corner."""


def _knight() -> tuple[Outline, ...]:
    horse = traced(
        "27,79 26,66~41,60~47,50 48.5,47.5~49.5,45~49.5,42 "  # chest and throat
        "46,48~40,49.5~35,49.5 31,49.5~28,52~25.5,55.5 23,59~19,60~15.5,57.5 "  # cheek and chin
        "11.5,54.5 8.5,52~8.5,48~10.5,45 15,38.5~20,33~23,27 26,21~31,16.5~37,14.5 "  # face
        "36.5,10~37.5,5.5~39.5,1 45,3.5~49,7.5~51,12 "  # ear
        "72,12~85,28~85,50 85,61~82,71~79,79"  # neck
    )
    mane = traced(
        "55,19.5 70,22~78,34~78,50 78,58~76.5,66~74,73 74,65~74,57~73.5,50 72.5,36~67,25~55,19.5"
    )
    eye = traced("29,33 30.5,28~34,25.5~39,25.5 38.5,30.5~34.5,33.5~29,33")
    plinth = traced("26,83 80,83 84,83~87,86~87,90 87,98 19,98 19,90 19,86~22,83~26,83")
    return horse, mane, eye, arc(16.5, 49, 1.9), plinth


def _chessman(right_half: str, *details: Outline) -> tuple[Outline, ...]:
    """A piece that is the same on both sides, from its top down to its plinth."""
    half = traced(right_half)
    return half + tuple((1 - x, y) for x, y in reversed(half)), box(18, 84, 82, 98, 6), *details


def _gem() -> tuple[Outline, ...]:
    facets = (
        "24,12 36,12 26,35 3,35", "42,12 58,12 68,35 32,35", "64,12 76,12 97,35 74,35",
        "3,41 26,41 43,86", "32,41 68,41 50,94", "74,41 97,41 57,86",
    )  # fmt: skip
    return tuple(map(traced, facets))


def _snowflake() -> tuple[Outline, ...]:
    half = (-4 - 7j, -4 - 24j, -16 - 33j, -12 - 39j, -4 - 33j, -4 - 49j)
    arm = (*half, *(-point.conjugate() for point in half[:0:-1]))
    points = (point * cmath.rect(1, math.tau * turn / 6) for turn in range(6) for point in arm)
    return (tuple((0.5 + point.real / 100, 0.5 + point.imag / 100) for point in points),)


def _star() -> Outline:
    tips = ((math.tau * step / 10, 25 if step % 2 else 54) for step in range(10))
    return traced(" ".join(f"{50 + r * math.sin(a)},{55 - r * math.cos(a)}" for a, r in tips), 5)


def _chequered_flag() -> tuple[Outline, ...]:
    flag = traced("12,4 92,4 92,67 21,67 21,98 12,98", 3)
    lights = ((21, 12.5), (62.5, 12.5), (41.75, 27.8), (21, 43.1), (62.5, 43.1))
    return flag, *(box(x, y, x + 20.75, y + 15.3) for x, y in lights)


def _flipped(icon: Icon) -> tuple[Outline, ...]:
    return tuple(tuple((1 - x, y) for x, y in outline) for outline in outlines(icon))


def _gear() -> tuple[Outline, ...]:
    tooth = (-15, 36), (-9, 49), (9, 49), (15, 36)
    tips = (cmath.rect(r, math.radians(45 * turn + a)) for turn in range(8) for a, r in tooth)
    return traced(" ".join(f"{50 + p.real},{50 + p.imag}" for p in tips), 3), arc(50, 50, 16)


_DRAWINGS: dict[Icon, Callable[[], tuple[Outline, ...]]] = {
    Icon.KNIGHT: _knight,
    Icon.DISC: lambda: (arc(50, 50, 50),),
    Icon.RING: lambda: (arc(50, 50, 50), arc(50, 50, 39)),
    Icon.TILE: lambda: (box(0, 0, 100, 100, 17),),
    Icon.FRAME: lambda: (box(0, 0, 100, 100, 15), box(7, 7, 93, 93, 8)),
    Icon.EXIT: _chequered_flag,
    Icon.FLAG: lambda: (traced("21,2 92,31 33,56 33,98 21,98", 5),),
    Icon.KEY: lambda: (
        arc(26, 50, 25, 18, 342) + traced("99,42 99,76 87,76 87,58 79,58 79,71 67,71 67,58"),
        arc(23, 50, 10),
    ),
    Icon.DOOR: lambda: (arc(50, 42, 40, 180, 360) + traced("90,98 10,98"),),
    Icon.STAR: lambda: (_star(),),
    Icon.CHECK: lambda: (traced("2,54 16,40 37,61 84,14 98,28 37,89", 7),),
    Icon.CROSS: lambda: (
        traced("21,7 50,36 79,7 93,21 64,50 93,79 79,93 50,64 21,93 7,79 36,50 7,21", 7),
    ),
    Icon.PLAY: lambda: (traced("20,4 97,50 20,96", 12),),
    Icon.PAUSE: lambda: (box(16.7, 8.3, 41.7, 91.7, 6), box(58.3, 8.3, 83.3, 91.7, 6)),
    Icon.LEFT: lambda: (traced("62,4 75,17 42,50 75,83 62,96 16,50", 7),),
    Icon.UP: lambda: (traced("4,62 17,75 50,42 83,75 96,62 50,16", 7),),
    Icon.DOWN: lambda: (traced("4,38 50,84 96,38 83,25 50,58 17,25", 7),),
    Icon.RIGHT: lambda: (traced("38,4 84,50 38,96 25,83 58,50 25,17", 7),),
    Icon.PAWN: lambda: _chessman(
        "50,17 58,17~63,23~63,30 63,35~60,39~55,42 63,45 63,50 55,50 55,64~58,74~66,80"
    ),
    Icon.BISHOP: lambda: _chessman(
        "50,1 58,1~60,11~54,14 66,23~74,34~74,45 74,53~69,59~63,62 68,64 68,69 61,69 72,80",
        traced("57,26 62,31 50,47 45,43"),
    ),
    Icon.ROOK: lambda: _chessman("50,8 57,8 57,19 65,19 65,8 79,8 79,30 68,38 70,70 77,80"),
    Icon.QUEEN: lambda: _chessman(
        "50,1 58,1~59,12~53,14 59,45 69,19 63,15~67,6~73,7 80,8~80,17~75,20 73,48 87,31 "
        "83,26~88,19~93,21 99,23~98,31~92,33 73,70 76,80"
    ),
    Icon.KING: lambda: _chessman(
        "50,0 54,0 54,8 63,8 63,16 54,16 54,33 64,22~90,24~90,44 90,56~78,62~73,70 76,80",
        traced("56,62 56,46~64,36~72,37 84,40~76,54~66,62"),
        traced("44,62 44,46~36,36~28,37 16,40~24,54~34,62"),
    ),
    Icon.GEM: _gem,
    Icon.ROCK: lambda: (
        traced("2,88 8,48 30,14 62,6 86,32 99,70 92,92 46,96", 9),
        traced("19,50 35,24 58,18 39,31", 2),
    ),
    Icon.SNOW: _snowflake,
    Icon.BACK: lambda: (traced("3,50 45,8 56,19 32,42 96,42 96,58 32,58 56,81 45,92", 5),),
    Icon.ONWARD: lambda: _flipped(Icon.BACK),
    Icon.UNDO: lambda: (
        traced(
            "2,35 36,5 36,27 62,27 82,27~97,41~97,60 97,79~82,93~62,93 28,93 28,77 62,77 "
            "73,77~81,70~81,60 81,50~73,43~62,43 36,43 36,65"
        ),
    ),
    Icon.REDO: lambda: _flipped(Icon.UNDO),
    Icon.RESTART: lambda: (
        arc(50, 52, 44, 20, 315) + traced("94,8 94,46 56,46") + arc(50, 52, 29, 20, 315)[::-1],
    ),
    Icon.BULB: lambda: (
        arc(50, 35, 34, 135, 405) + traced("67,67 66,74 34,74 33,67"),
        box(34, 80, 66, 88, 3),
        box(40, 92, 60, 99, 3),
    ),
    Icon.FAST: lambda: (traced("3,14 52,50 3,86", 7), traced("52,14 100,50 52,86", 7)),
    Icon.MENU: lambda: tuple(box(6, y, 94, y + 13, 6) for y in (13, 43.5, 74)),
    Icon.SHARE: lambda: (
        traced("50,1 77,30 57,30 57,68 43,68 43,30 23,30", 3),
        traced("8,48 22,48 22,84 78,84 78,48 92,48 92,98 8,98", 6),
    ),
    Icon.GEAR: _gear,
    Icon.PLUS: lambda: (
        traced("42,6 58,6 58,42 94,42 94,58 58,58 58,94 42,94 42,58 6,58 6,42 42,42", 4),
    ),
    Icon.MINUS: lambda: (box(6, 42, 94, 58, 4),),
    Icon.HELP: lambda: (
        traced(
            "20,31 21,13~33,2~51,2 69,2~81,13~81,29 81,51~58,50~58,69 42,69 42,44~64,44~64,29 "
            "64,21~58,17~51,17 42,17~37,23~36,31"
        ),
        arc(50, 88, 11),
    ),
    Icon.SPEECH: lambda: (
        traced("3,8 97,8 97,74 48,74 20,99 20,74 3,74", 14),
        *(arc(x, 41, 7) for x in (28, 50, 72)),
    ),
    Icon.EYE: lambda: (
        traced("0,50 25,6~75,6~100,50 75,94~25,94~0,50"),
        arc(50, 50, 23),
        arc(50, 50, 12),
    ),
    Icon.PENCIL: lambda: (
        traced("3,97 9,69 58,20 80,42 31,91", 2),
        traced("64,14 77,1 99,23 86,36", 5),
    ),
    Icon.ERASER: lambda: (
        traced("0,50 30,14 99,14 99,86 30,86", 8),
        traced("47,31 60,43 72,31 79,38 67,50 79,62 72,69 60,57 47,69 40,62 53,50 40,38"),
    ),
    Icon.CALENDAR: lambda: (
        traced("5,12 22,12 22,1 34,1 34,12 66,12 66,1 78,1 78,12 95,12 95,97 5,97", 7),
        box(16, 38, 84, 86, 2),
        box(52, 56, 74, 77, 4),
    ),
    Icon.MAP: lambda: tuple(
        traced(leaf, 3)
        for leaf in ("2,20 30,7 30,80 2,93", "36,7 64,20 64,93 36,80", "70,20 98,7 98,80 70,93")
    ),
    Icon.CHART: lambda: tuple(box(x, y, x + 24, 95, 5) for x, y in ((5, 55), (38, 5), (71, 32))),
    Icon.PICTURE: lambda: (
        box(2, 10, 98, 90, 12),
        traced("14,78 38,42 55,66 66,54 86,78", 2),
        arc(72, 32, 9),
    ),
    Icon.BOLT: lambda: (traced("64,0 55,40 86,40 36,100 45,58 14,58", 3),),
    Icon.PEAK: lambda: (traced("0,90 40,10 62,54 73,38 100,90", 5),),
    Icon.LOCK: lambda: (
        arc(50, 30, 28, 180, 360) + traced("78,43 89,43 89,98 11,98 11,43 22,43"),
        arc(50, 30, 16, 180, 360) + traced("66,43 34,43"),
    ),
    Icon.HASH: lambda: (
        traced(
            "26,4 39,4 39,26 61,26 61,4 74,4 74,26 96,26 96,39 74,39 74,61 96,61 96,74 74,74 74,96 "
            "61,96 61,74 39,74 39,96 26,96 26,74 4,74 4,61 26,61 26,39 4,39 4,26 26,26"
        ),
        box(39, 39, 61, 61),
    ),
    Icon.POWER: lambda: (
        arc(50, 54, 44, -55, 235) + arc(50, 54, 30, -55, 235)[::-1],
        box(43, 1, 57, 52, 6),
    ),
}


@cache
def outlines(icon: Icon | Stencil) -> tuple[Outline, ...]:
    return icon.outlines if isinstance(icon, Stencil) else _DRAWINGS[icon]()
