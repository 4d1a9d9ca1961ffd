"""The grids that a maze can have besides the plain square one, a file each."""

from functools import lru_cache

from knightmaze.core.grid import Grid
from knightmaze.core.tilings.hexagons import Hexagons
from knightmaze.core.tilings.rings import Rings
from knightmaze.core.tilings.squares import Squares
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.tilings.triangles import Triangles

TILINGS: dict[str, type[Tiling]] = {
    each.word: each for each in (Squares, Hexagons, Triangles, Rings)
}


@lru_cache(maxsize=8)
def tiling_of(word: str, size: Grid) -> Tiling:
    """Shared, since a tiling keeps the tables that it has worked out."""
    return TILINGS[word](size.width, size.height)
