"""The one translation of a picture into shapes."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, VOID, file_name
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.trail import IN_SIGHT, REMEMBERED
from knightmaze.picture.art.knight import hero
from knightmaze.picture.art.things import dressed
from knightmaze.picture.geometry import (
    DIGIT_HEIGHT,
    Points,
    Projection,
    centres_of,
    lettering_size,
    number_size,
    patch_width,
    strokes_of,
)
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import (
    NO_NUMBER,
    TRAIL_LAYERS,
    TRAIL_WIDTH,
    WALL_WIDTH,
    Bytes,
    Gap,
    Mark,
    Picture,
    Tracks,
)
from knightmaze.picture.palette import Colour, Ink, Palette, mix
from knightmaze.picture.places import Place
from knightmaze.picture.shapes import (
    Box,
    Figure,
    Mosaic,
    Patches,
    Shape,
    Strokes,
    Text,
    layered,
    runs,
)
from knightmaze.picture.tiled import tiled_shapes

Flags = NDArray[np.bool_]
N = TypeVar("N", bound=np.generic)

# In grains: the least that can still be made out.
SMALLEST_CORRIDOR, SMALLEST_TEXT, SMALLEST_MARK = 2.5, 7, 7
_SMALLEST_STONE = 12
_FOG_SHARES = (1.0, 0.5, 0.0)
"""By light."""
_RULE_WIDTH = 0.02


def _label_size(picture: Picture) -> float:
    """In cells. The labels of a big board take more of a cell, so that they stay legible."""
    longest = max(picture.grid.width, picture.grid.height)
    return min(max(0.028 * longest, 0.25), 0.55) if picture.labelled else 0


def _overhang(picture: Picture) -> tuple[float, float, float, float]:
    """How far its labels and arrows stand out at the left, top, right and bottom."""
    gutter, (width, height) = 1.7 * _label_size(picture), picture.grid.span
    points = [(-gutter, 0), (width, height + gutter)]
    xs, ys = zip(*points, *(point for gap in picture.gaps for point in gap.beyond), strict=True)
    return -min(xs), -min(ys), max(xs) - width, max(ys) - height


def extent(picture: Picture) -> tuple[float, float]:
    """The width and height in cells, with the outer walls, the labels and the arrows."""
    (left, top, right, bottom), (width, height) = _overhang(picture), picture.grid.span
    return width + WALL_WIDTH + left + right, height + WALL_WIDTH + top + bottom


def cell_size(picture: Picture, box: Box) -> float:
    """The side of a cell when the picture fills the box."""
    width, height = extent(picture)
    return min(box.width / width, box.height / height)


@dataclass(frozen=True)
class Drawing(Projection):
    picture: Picture
    palette: Palette
    grain: float
    """The thinnest line that the medium can show. What is too fine for it is left out."""
    ruled: bool = False
    """Whether squares and stones are outlined, as they must be where they are white on white."""
    within: Box | None = None
    """If given, shapes that cannot show in this box may be left out."""
    is_dressed: bool = False
    """Whether marks are the game's drawings in colour, and not plain icons."""

    @classmethod
    def centred(
        cls, picture: Picture, palette: Palette, box: Box, grain: float, *, ruled: bool = False
    ) -> "Drawing":
        cell = cell_size(picture, box)
        if cell >= 8 * grain:
            # A whole number of pixels to a cell makes every wall look the same.
            cell -= cell % grain
        (before, above, after, below), (width, height) = _overhang(picture), picture.grid.span
        left = box.left + (box.width - (width + after - before) * cell) / 2
        top = box.top + (box.height - (height + below - above) * cell) / 2
        origin = left - left % grain, top - top % grain
        return cls(picture.grid, origin, cell, picture, palette, grain, ruled)

    def shapes(self) -> Iterator[Shape]:
        """From the bottom layer to the top."""
        picture = self.picture
        yield from (
            self._tiles(picture.grid) if isinstance(picture.grid, Tiling) else self._squares()
        )
        for line in picture.lines:
            yield self._strokes(strokes_of(self.grid, line), self.palette[line.ink], line.width)
        for gap in picture.gaps:
            yield self._arrow(gap)
        if picture.numbers is not None and number_size(picture, 1, self.cell, self.grain):
            yield from self._numbers(picture.numbers, picture.ground())
        for mark in picture.marks_and_piece:
            yield from self._mark(mark)
        if _label_size(picture) * self.cell >= SMALLEST_TEXT * self.grain:
            yield from self._labels()

    def _squares(self) -> Iterator[Shape]:
        picture = self.picture
        yield from self._ground(self._rows(picture.ground()))
        if picture.trail is not None:
            yield from self._trail(self._rows(picture.trail))
        if picture.sides is not None and self.cell >= SMALLEST_CORRIDOR * self.grain:
            yield from self._walls(self._rows(picture.sides))

    def _tiles(self, tiling: Tiling) -> Iterator[Shape]:
        for shape in tiled_shapes(self.picture, tiling, self.palette):
            if isinstance(shape, Strokes):
                yield self._strokes(shape.ends, shape.colour, shape.width)
            else:
                yield Patches(list(map(self.placed, shape.polygons)), shape.colour)

    def _rows(self, cells: NDArray[N]) -> NDArray[N]:
        return cells.reshape(self.grid.height, self.grid.width)

    def around(self, cells: NDArray[np.int64]) -> Box:
        """A box that holds these squares and whatever spills over their edges."""
        corners = self._corners(cells)
        spill = 0.3 * self.cell + SMALLEST_MARK * self.grain / 2
        return Box(*corners.min(axis=0) - spill, *np.ptp(corners, axis=0) + self.cell + 2 * spill)

    def _corners(self, cells: NDArray[np.intp]) -> Points:
        return self.placed(centres_of(self.grid, cells) - 0.5)

    def _shown(self, flags: Flags) -> list[int]:
        """Those of the flagged squares that touch `within`."""
        cells = np.flatnonzero(flags)
        if box := self.within:
            corners = self._corners(cells)
            touches = (corners + self.cell >= box[:2]) & (corners <= (box.right, box.bottom))
            cells = cells[touches.all(axis=1)]
        return cells.tolist()

    def _strokes(self, ends: Points, colour: Colour, width: float) -> Strokes:
        placed = self.strokes(ends, self.within, width * self.cell + 2 * self.grain)
        return Strokes(placed, colour, max(width * self.cell, self.grain))

    def _ground(self, fills: Bytes) -> Iterator[Shape]:
        picture, palette = self.picture, self.palette
        height, width = fills.shape
        box = Box(*self.origin, width * self.cell, height * self.cell)
        if picture.rounded and self.cell >= _SMALLEST_STONE * self.grain:
            yield Mosaic(box, np.zeros_like(fills), [palette[Ink.FLOOR]])
            yield from self._stones(fills)
            return
        colours = list(palette.table)
        if picture.sides is not None and self.cell < SMALLEST_CORRIDOR * self.grain:
            # From so far away, walls and floor blur into one tint.
            colours[Ink.FLOOR] = mix(palette[Ink.FLOOR], palette[Ink.WALL], 2 * WALL_WIDTH)
        if picture.light is None:
            yield Mosaic(box, fills, colours)
        else:
            light = np.where(fills == Ink.BACKGROUND, IN_SIGHT, self._rows(picture.light))
            fogged = [mix(c, palette[Ink.FOG], share) for share in _FOG_SHARES for c in colours]
            yield Mosaic(box, light.astype(np.uint16) * len(colours) + fills, fogged)
        if self.ruled and picture.sides is None:
            inside = np.pad(fills != Ink.BACKGROUND, 1)
            ends = _merged(
                inside[:-1, 1:-1] | inside[1:, 1:-1], inside[1:-1, :-1] | inside[1:-1, 1:]
            )
            yield self._strokes(ends, palette[Ink.BORDER], _RULE_WIDTH)

    def _stones(self, fills: Bytes) -> Iterator[Shape]:
        if self.ruled:
            # Faint rules let the eye count out a knight's move across the gaps.
            height, width = fills.shape
            ends = _merged(np.ones((height + 1, width), bool), np.ones((height, width + 1), bool))
            yield self._strokes(ends, self.palette[Ink.FADED], _RULE_WIDTH)
        for cell in self._shown(fills != Ink.FLOOR):
            point, size = self.centre(cell), 0.88 * self.cell
            if self.ruled:
                yield Figure(Icon.TILE, *point, size, self.palette[Ink.BORDER])
                size -= 2 * max(0.03 * self.cell, self.grain)
            yield Figure(Icon.TILE, *point, size, self.palette[int(fills.flat[cell])])

    def _trail(self, trail: Tracks) -> Iterator[Shape]:
        for shift, ink, share in TRAIL_LAYERS:
            ends = _merged(trail & RIGHT << shift != 0, trail & DOWN << shift != 0)
            yield self._strokes(ends + 0.5, self.palette[ink], TRAIL_WIDTH * share)

    def _walls(self, sides: Bytes) -> Iterator[Shape]:
        light, palette = self.picture.light, self.palette
        layers = [(sides != VOID, palette[Ink.WALL])]
        if light is not None:
            inside, dim = layers.pop()[0], mix(palette[Ink.WALL], palette[Ink.FOG], 0.55)
            layers.append((inside & (self._rows(light) == REMEMBERED), dim))
            layers.append((inside & (self._rows(light) == IN_SIGHT), palette[Ink.WALL]))
        for shown, colour in layers:
            above, below, left, right = (shown & (sides & s == 0) for s in (UP, DOWN, LEFT, RIGHT))
            across = np.pad(above, ((0, 1), (0, 0))) | np.pad(below, ((1, 0), (0, 0)))
            upright = np.pad(left, ((0, 0), (0, 1))) | np.pad(right, ((0, 0), (1, 0)))
            yield self._strokes(_merged(across, upright), colour, WALL_WIDTH)

    def _arrow(self, gap: Gap) -> Strokes:
        tail, tip, barb = (0.75, 0.05, 0.33) if gap.is_way_in else (0.05, 0.75, 0.47)
        starts = gap.at(tail), gap.at(barb, 0.2), gap.at(barb, -0.2)
        ends = np.array([(*start, *gap.at(tip)) for start in starts])
        return self._strokes(ends, self.palette[Ink.BAD], 0.1 * gap.size)

    def _numbers(self, numbers: NDArray[np.int32], fills: Bytes) -> Iterator[Shape]:
        for cell in self._shown(numbers != NO_NUMBER):
            text, point, fill = str(numbers[cell]), self.centre(cell), fills[cell]
            if not (size := number_size(self.picture, len(text), self.cell, self.grain)):
                continue
            if self.picture.lines:
                patch = patch_width(size, len(text), self.cell)
                yield Figure(Icon.DISC, *point, patch, self.palette[fill])
            if cell in self.picture.pencilled:
                yield _centred(text, *point, size, self.palette[Ink.PENCIL], bold=False)
            else:
                yield _centred(text, *point, size, self.palette.text_on(fill))

    def _mark(self, mark: Mark) -> Iterator[Shape]:
        point, size = self.centre(mark.cell, mark.offset), mark.size * self.cell
        if mark is self.picture.piece or mark.icon is Icon.EXIT:
            size = max(size, SMALLEST_MARK * self.grain)
        colour = self.palette[mark.ink]
        if not self.is_dressed or (mark.icon is Icon.EXIT and mark.size < 0.5):
            yield Figure(mark.icon, *point, size, colour)
        elif mark.icon is Icon.KNIGHT and mark.ink != Ink.GUARD:
            yield from layered(hero(), *point, size)
        else:
            place = self.picture.place or Place.GARDEN
            yield from layered(dressed(mark.icon, colour, place), *point, size)
        if text_size := lettering_size(mark, size, self.grain):
            yield _centred(mark.text, *point, text_size, self.palette.text_on(mark.ink))

    def _labels(self) -> Iterator[Shape]:
        grid, colour = self.picture.grid, self.palette[Ink.MUTED]
        size = _label_size(self.picture) * self.cell
        for column in range(grid.width):
            x, y = self.centre(grid.cell(column, grid.height - 1), (0, 0.5))
            if not self.within or self.within.bottom > y:
                yield Text(file_name(column), x, y + 1.25 * size, size, colour, anchor=0.5)
        for row in range(grid.height):
            x, y = self.centre(grid.cell(0, row), (-0.5, 0))
            y += size * DIGIT_HEIGHT / 2
            if not self.within or self.within.left < x:
                yield Text(str(grid.height - row), x - 0.5 * size, y, size, colour, anchor=1)


def _centred(text: str, x: float, y: float, size: float, colour: Colour, bold: bool = True) -> Text:
    return Text(text, x, y + size * DIGIT_HEIGHT / 2, size, colour, bold=bold, anchor=0.5)


def _merged(across: Flags, upright: Flags) -> NDArray[np.float64]:
    """The fewest lines that cover the unit steps right and down from the flagged points."""
    y, first_x, last_x = runs(across)
    x, first_y, last_y = runs(upright.T)
    lines = np.column_stack((first_x, y, last_x, y)), np.column_stack((x, first_y, x, last_y))
    return np.concatenate(lines).astype(np.float64)
