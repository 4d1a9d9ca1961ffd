"""Plain shapes with places and colours: all that a PNG, an SVG or a PDF has to know how to draw.

Lengths are in the units of the image or the page, with y downwards.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knightmaze.picture.art import Layers
from knightmaze.picture.icons import Icon, Stencil, outlines
from knightmaze.picture.outlines import Point
from knightmaze.picture.palette import BLACK, Colour


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def inset(self, by: float) -> "Box":
        return Box(self.left + by, self.top + by, self.width - 2 * by, self.height - 2 * by)


def runs(flags: NDArray[np.bool_]) -> tuple[NDArray[np.intp], ...]:
    """The row, first column and end column (exclusive) of each run of true flags in a row."""
    padded = np.zeros((flags.shape[0], flags.shape[1] + 2), np.bool_)
    padded[:, 1:-1] = flags
    rows, columns = np.divmod(np.flatnonzero(padded[:, 1:] != padded[:, :-1]), flags.shape[1] + 1)
    return rows[::2], columns[::2], columns[1::2]


@dataclass(frozen=True, eq=False)
class Mosaic:
    """Rows of squares that fill a box, each an index into `colours`."""

    box: Box
    indexes: NDArray[np.uint8] | NDArray[np.uint16]
    colours: Sequence[Colour]

    def rectangles(self) -> Iterator[tuple[Colour, list[Box]]]:
        """For each colour, its squares merged along the rows."""
        left, top, width, _ = self.box
        side = width / self.indexes.shape[1]
        for index in np.unique(self.indexes).tolist():
            found = np.column_stack(runs(self.indexes == index)) * side
            boxes = [Box(left + x, top + y, end - x, side) for y, x, end in found.tolist()]
            yield self.colours[index], boxes


@dataclass(frozen=True, eq=False)
class Strokes:
    """Straight lines with round ends."""

    ends: NDArray[np.float64]
    """A row for each line: x and y of one end, x and y of the other."""
    colour: Colour
    width: float


@dataclass(frozen=True, eq=False)
class Patches:
    """Filled polygons that do not overlap."""

    polygons: Sequence[NDArray[np.float64]]
    """Each is a row of x and y for every corner."""
    colour: Colour


@dataclass(frozen=True)
class Figure:
    """An icon, centred on a point."""

    icon: Icon | Stencil
    x: float
    y: float
    size: float
    colour: Colour

    def polygons(self) -> list[list[Point]]:
        """To be filled together, by the even-odd rule."""
        return [
            [(self.x + (x - 0.5) * self.size, self.y + (y - 0.5) * self.size) for x, y in outline]
            for outline in outlines(self.icon)
        ]


@dataclass(frozen=True)
class Text:
    """One line, with its baseline at y."""

    text: str
    x: float
    y: float
    size: float
    colour: Colour = BLACK
    bold: bool = False
    mono: bool = False
    anchor: float = 0
    """The share of the line that lies left of x: 0, 0.5 or 1."""


Shape = Mosaic | Patches | Strokes | Figure | Text


def layered(layers: Layers, x: float, y: float, size: float) -> Iterator[Shape]:
    """A layer is spread by a line along its edges."""
    for icon, colour, spread in layers:
        yield (figure := Figure(icon, x, y, size, colour))
        if spread:
            edges = [np.hstack((each, np.roll(each, 1, 0))) for each in figure.polygons()]
            yield Strokes(np.vstack(edges), colour, 2 * spread * size)
