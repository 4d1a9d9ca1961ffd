"""The player's knight in each of its looks, facing left."""

from functools import cache
from typing import NamedTuple

from knightmaze.picture.art import Layers
from knightmaze.picture.icons import Stencil
from knightmaze.picture.outlines import arc, box, traced
from knightmaze.picture.palette import colour_of, mix

_BODY = Stencil(
    traced(
        "30,81 28,68~41,62~46,51 43,54~37,55~32,54 29,54~27,57~24,60 19,64~11,62~8,56 "  # jaw
        "6,52~7,48~10,44 15,37~19,32~22,27 25,21~30,17~36,16 "  # face
        "35,11~36,6~39,2 45,5~49,9~51,14 67,16~76,31~76,50 76,62~74,72~73,81"  # ear and neck
    )
)
_MANE = Stencil(
    traced(
        "46,11 53,4~62,4~68,7 65,11 74,10~81,15~85,22 80,22 87,27~91,34~91,42 86,39 "
        "91,47~92,55~89,62 85,57 87,66~85,74~81,81 60,81 50,30"
    )
)
_FORELOCK = Stencil(traced("39,15 33,12~25,15~22,24 26,22~29,22~30,25 35,24~39,20~39,15"))
_SHADE = Stencil(
    traced("57,16 70,21~76,34~76,50 76,62~74,72~73,81 58,81 68,64~72,36~57,16"),
    traced("46,51 50,47~53,42~53,36 58,47~52,59~39,63 42,59~44,55~46,51"),
    traced("41,15 40,12~40,10~41,8 44,10~45,12~46,15"),
)
_FEATURES = Stencil(
    arc(34, 34, 4.3),
    arc(32.8, 32.6, 1.4),
    arc(14, 49.5, 1.9),
    traced("12,59 17,57.5~21,55~24,52 22,56.5~18,59.5~14,60.5"),
)
_PLINTH = Stencil(traced("26,85 78,85 83,85~86,89~86,93 86,98 18,98 18,93 18,89~21,85~26,85"))
_COLLAR = Stencil(box(25, 78, 79, 86, 4))
_BLAZE = Stencil(traced("23,27 27,30 22,36~18,41~15,46 10,44 15,37~19,32~23,27"))
_CHANFRON = Stencil(traced("29,19 42,19 45,28 29,27 27,40 20,46 12,41"), box(38, 66, 74, 70, 2))
_HORN = Stencil(traced("23,25 9,0 31,18", 1))
_CROWN = Stencil(traced("22,25 11,6 21,11 24,0 31,8 40,0 40,18"))

_OUTLINE = 0.03


class _Coat(NamedTuple):
    colours: str
    """Body, shade, mane, outline, eye and ornament."""
    ornament: Stencil | None = None


_COATS = {
    "ivory": _Coat("fff8e8 e6d2b0 e2533c 2a1c22 2a1c22"),
    "ebony": _Coat("4c4960 34313f f2b632 fdf3dc 0a0810"),
    "chestnut": _Coat("c2713c 99512a fbe6bc 2a160e 2a160e fff8e8", _BLAZE),
    "steel": _Coat("dfe7f0 a9b8cc 2f6fd0 161d2e 161d2e 6f819c", _CHANFRON),
    "unicorn": _Coat("ffffff dcd4f2 b57af0 2e1f4a 2e1f4a ffd45e", _HORN),
    "gold": _Coat("ffd75e e0a226 7a3cc8 3a2406 3a2406 fffbe8", _CROWN),
    "ghost": _Coat("d8e6ff b4c6f0 9fb2ec 4a5590 4a5590"),
    "yellow": _Coat("ffe600 ffe600 ffe600 000000 000000"),
    "black": _Coat("000000 000000 000000 ffffff ffffff"),
}


@cache
def hero(look: str = "ivory", is_detailed: bool = True) -> Layers:
    coat = _COATS[look]
    body, shade, mane, line, eye, *trim = map(colour_of, coat.colours.split())
    ornament = [(coat.ornament, trim[0], 0.0)] if coat.ornament else []
    shapes = _MANE, _BODY, _PLINTH, _COLLAR, *(shape for shape, _, _ in ornament)
    details = (_SHADE, shade, 0.0), (_FORELOCK, mane, 0.0), *ornament, (_FEATURES, eye, 0.0)
    return (
        *((shape, line, _OUTLINE) for shape in shapes),
        (_MANE, mane, 0),
        (_BODY, body, 0),
        *(details if is_detailed else ()),
        (_PLINTH, mix(body, shade, 0.5), 0),
        (_COLLAR, mane, 0),
    )
