"""A picture of a board or a maze, with no pixels or colours in it.

The arrays have one entry a cell, and may be views of a live position: a picture is drawn before
the next move, or copied. They are drawn in this order: fills, trail, walls, fog, lines, numbers,
marks, piece. A picture on a `Tiling` has sides, no numbers, and one entry for a bridge.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import VOID, Grid, Point
from knightmaze.core.trail import WALKED_SHIFT
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place

Bytes = NDArray[np.uint8]
Tracks = NDArray[np.uint16]

NO_NUMBER = -1
WALL_WIDTH = 0.11
TRAIL_WIDTH = 0.26
"""Widths, like every length in a picture, are in cells."""
TRAIL_LAYERS = (WALKED_SHIFT, Ink.FADED, 0.7), (0, Ink.TRAIL, 1.0)
"""From the bottom up: where its sides are in a trail, its ink, and its share of the width."""


def view(data: bytes | bytearray) -> Bytes:
    """The bytes as an array, without a copy."""
    return np.frombuffer(data, np.uint8)


@dataclass(frozen=True)
class Line:
    """Straight strokes with round ends, from the centre of each origin to that of its target."""

    origins: Sequence[int]
    targets: Sequence[int]
    ink: Ink
    width: float = 0.07
    dotted: bool = False
    """On a screen, it is then a row of dots."""

    @classmethod
    def through(cls, cells: Sequence[int], ink: Ink, width: float = 0.07) -> "Line":
        return cls(cells[:-1], cells[1:], ink, width)

    @classmethod
    def between(cls, pairs: Iterable[tuple[int, int]], ink: Ink, width: float) -> "Line":
        pairs = list(pairs)
        return cls([origin for origin, _ in pairs], [target for _, target in pairs], ink, width)


@dataclass(frozen=True)
class Mark:
    cell: int
    icon: Icon
    ink: Ink
    size: float = 0.7
    text: str = ""
    """A few characters, drawn on the icon in whichever of black and white reads better."""
    offset: tuple[float, float] = (0.0, 0.0)
    """From the centre of the cell, right and down."""


@dataclass(frozen=True)
class Gap:
    """A way through the outer wall, with an arrow. Only paper shows one."""

    cell: int
    side: int
    """Its bit, which is set in the picture's `sides`."""
    middle: Point
    outwards: Point
    size: float
    """Of the arrow. A mark of 1.3 times this fits beyond it."""
    is_way_in: bool

    def at(self, out: float, aside: float = 0) -> Point:
        """A point measured from its middle, in arrows."""
        (x, y), (right, down) = self.middle, (each * self.size for each in self.outwards)
        return x + out * right - aside * down, y + out * down + aside * right

    @property
    def beyond(self) -> list[Point]:
        """The middle of that mark, and then its corners."""
        return [self.at(1.5), *(self.at(o, a) for o in (1.05, 2.15) for a in (-0.6, 0.6))]


@dataclass
class Picture:
    grid: Grid
    fills: Bytes | None = None
    """An ink, or a shade of the heat ramp. Without fills, all but VOID cells are FLOOR."""
    sides: Bytes | None = None
    """As `Maze.sides`. A wall stands on every side that is not open, unless between two voids."""
    trail: Tracks | None = None
    """As `MazeWalk.trail`."""
    light: Bytes | None = None
    """As `MazeWalk.light`."""
    numbers: NDArray[np.int32] | None = None
    """Drawn on a patch of the cell's fill, in whichever of black and white reads better."""
    pencilled: Collection[int] = ()
    """The cells whose numbers are the player's own: light and in PENCIL, where others are bold."""
    number_size: float = 0.34
    lines: list[Line] = field(default_factory=list)
    marks: list[Mark] = field(default_factory=list)
    piece: Mark | None = None
    """The player or the search's head: the one mark that the window moves smoothly."""
    gaps: Sequence[Gap] = ()
    labelled: bool = False
    """Whether files and ranks are named along the edges."""
    rounded: bool = False
    """Whether each fill is a rounded stone on FLOOR instead of a full square."""
    sinks: bool = False
    """Whether each of those stones bears the piece only once."""
    place: Place | None = None
    """Where the window sets it. Without one it is drawn plainly, as it always is on paper."""
    seed: int = 0
    """Scatters the place's small details."""

    @property
    def marks_and_piece(self) -> list[Mark]:
        return [*self.marks, self.piece] if self.piece else self.marks

    def ground(self) -> Bytes:
        """A new array of every cell's fill, whether or not the picture has `fills`."""
        if self.fills is not None:
            return self.fills.copy()
        fills = np.full(self.grid.places, Ink.FLOOR, np.uint8)
        if self.sides is not None and self.grid.is_square:
            fills[self.sides == VOID] = Ink.BACKGROUND
        return fills
