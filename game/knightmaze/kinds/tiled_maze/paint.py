"""The picture of a walk through a tiled maze."""

from functools import lru_cache

from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.tilings.woven import Woven
from knightmaze.kinds.maze import paint as square
from knightmaze.kinds.maze.tiled import TiledWalk
from knightmaze.picture.model import Bytes, Picture, view
from knightmaze.picture.painters import Shortest, compared
from knightmaze.picture.places import Place

_PLACES = {"hex": Place.GLACIER, "triangle": Place.GLACIER}


@lru_cache(maxsize=8)
def from_above(tiling: Tiling, sides: bytes) -> Bytes:
    """The open sides of each place: at a bridge, those of both levels."""
    merged = bytearray(sides[: tiling.places])
    for cell in range(tiling.places, tiling.count):
        merged[tiling.place(cell)] |= sides[cell]
    return view(bytes(merged))


def paint(walk: TiledWalk) -> Picture:
    picture = square.paint(walk)
    picture.sides = from_above(walk.puzzle.grid, walk.puzzle.sides)
    if picture.light is not None:
        picture.light = picture.light[: len(picture.sides)]
    if picture.place is Place.GARDEN:
        grid = walk.puzzle.grid
        picture.place = (
            Place.KEEP if isinstance(grid, Woven) else _PLACES.get(grid.word, Place.GARDEN)
        )
    return picture


def keepsake(walk: TiledWalk, shortest: Shortest) -> Picture:
    return compared(paint(walk), walk.path, shortest(), 0.24)
