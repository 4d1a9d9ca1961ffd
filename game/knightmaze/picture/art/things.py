"""Gates, doors, guards and treasures."""

from functools import cache

from knightmaze.picture.art import Layers
from knightmaze.picture.icons import Icon, Stencil
from knightmaze.picture.outlines import arc, box, traced
from knightmaze.picture.palette import BLACK, WHITE, Colour, colour_of, mix
from knightmaze.picture.places import Place

GUARDS = {Icon.PAWN, Icon.KNIGHT, Icon.BISHOP, Icon.ROOK, Icon.QUEEN, Icon.KING}
PRIZES = {Icon.KEY, Icon.GEM}
DARK_LINE, CREAM, LAMPLIGHT = (36, 26, 34), (255, 246, 226), (255, 222, 140)

_ARCH = Stencil(arc(50, 48, 46, 180, 360) + traced("96,98 4,98"))
_DOORWAY = Stencil(arc(50, 48, 33, 180, 360) + traced("83,98 17,98"))
_PLANKS = Stencil(box(37.5, 19, 39.5, 98), box(60.5, 19, 62.5, 98))
_BARS = Stencil(*(box(x, 20, x + 5, 98) for x in (29, 47.5, 66)))
_CLOTH = Stencil(traced("31,34 73,34 73,70 36,70 36,98 31,98"))
_CHECKS = Stencil(
    *(
        box(x, y, x + 11.5, y + 10.7)
        for x, y in ((36, 36), (59, 36), (47.5, 46.7), (36, 57.4), (59, 57.4))
    )
)
_ROSES = Stencil(
    *(arc(x, y, 6) for x, y in ((10, 78), (9, 50), (22, 20), (50, 8), (78, 20), (91, 50), (90, 78)))
)
_JOINTS = Stencil(
    traced("42,0 58,0 55,16 45,16"), box(4, 48, 17, 62), box(83, 48, 96, 62),
    box(4, 82, 17, 98), box(83, 82, 96, 98),
)  # fmt: skip
_ICICLES = Stencil(
    arc(50, 48, 46, 205, 335) + traced("80,42 72,24 65,32 58,17 50,28 42,17 35,32 28,24 20,42")
)
_GLINT = Stencil(traced("24,12 36,12 26,35 3,35"), traced("42,12 58,12 68,35 32,35"))
_GEM = Stencil(traced("24,12 76,12 98,38 50,95 2,38"))
_GATES = {
    Place.GARDEN: ("2f7a44", _ROSES, "ff9ec0"),
    Place.KEEP: ("b9b2c4", _JOINTS, "7d7590"),
    Place.NIGHT: ("6a6f96", _JOINTS, "a9aed0"),
    Place.GLACIER: ("5aa6dc", _ICICLES, "ffffff"),
    Place.POND: ("8a5a34", _ROSES, "f783b0"),
    Place.HALL: ("7a472a", _JOINTS, "e0b060"),
    Place.STUDY: ("2b2f4a", _JOINTS, "6f7aa8"),
}


@cache
def gate(place: Place, is_open: bool) -> Layers:
    frame, shape, trim = _GATES[place]
    return (
        (_ARCH, DARK_LINE, 0.025),
        (_ARCH, colour_of(frame), 0),
        (_DOORWAY, LAMPLIGHT if is_open else (70, 62, 78), 0),
        (_CLOTH, DARK_LINE, 0.005),
        (_CHECKS, WHITE, 0),
        *(() if is_open else ((_BARS, (190, 186, 200), 0),)),
        (shape, colour_of(trim), 0),
    )


def dressed(icon: Icon, colour: Colour, place: Place) -> Layers:
    """Any mark, as it is printed in colour."""
    if icon is Icon.EXIT:
        return gate(place, True)
    if icon is Icon.DOOR:
        return DOOR_FRAME + door_leaf(colour)
    return layers_of(icon, colour) if icon in GUARDS | PRIZES else ((icon, colour, 0),)


def door_leaf(colour: Colour) -> Layers:
    return (_DOORWAY, colour, 0), (_PLANKS, mix(colour, BLACK, 0.22), 0)


DOOR_FRAME: Layers = (
    (_ARCH, DARK_LINE, 0.025),
    (_ARCH, (132, 122, 146), 0),
    (_JOINTS, (184, 176, 196), 0),
    (_DOORWAY, (30, 24, 36), 0),
)
DOOR_SIZE = 0.92


def layers_of(icon: Icon, colour: Colour) -> Layers:
    """For a guard, a prize or a flag."""
    if icon in GUARDS:
        return (icon, CREAM, 0.04), (icon, colour, 0)
    if icon is Icon.GEM:
        facets = (
            (_GEM, (92, 44, 190), 0),
            (Icon.GEM, (160, 108, 250), 0),
            (_GLINT, (222, 200, 255), 0),
        )
        return (_GEM, DARK_LINE, 0.04), *facets
    return (icon, CREAM if sum(colour) < 200 else DARK_LINE, 0.045), (icon, colour, 0)
