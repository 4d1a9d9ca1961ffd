"""What a frame is made of: all that a host has to know how to draw."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from knightmaze.picture.model import Bytes
from knightmaze.picture.palette import Colour
from knightmaze.ui.draw.rect import Point, Rect

Floats = NDArray[np.float32]
Uniforms = Mapping[str, Sequence[float]]

# A quad is 16 numbers, in pixels: a rounded box along a direction, or a sprite of the atlas.
QUAD = 16
CENTRE, HALF, DIRECTION, SHAPE, SPRITE, COLOUR = (
    slice(0, 2), slice(2, 4), slice(4, 6), slice(6, 8), slice(8, 12), slice(12, 16),
)  # fmt: skip


class Fill(NamedTuple):
    """A plain rectangle, which OpenGL clears far faster than it shades."""

    rect: Rect
    colour: Colour


class Clip(NamedTuple):
    rect: Rect


@dataclass(frozen=True)
class Shaded:
    """A rectangle that one fragment shader fills. It goes with cells.vert."""

    rect: Rect
    shader: str
    defines: tuple[tuple[str, int], ...]
    uniforms: Uniforms
    """All but `screen`."""
    cells: Bytes
    """Rows of four bytes, for the sampler of that name."""
    beneath: "Shaded | None" = field(default=None, kw_only=True)
    """Fills the same rectangle first, and shows where this shader discards its pixels."""

    def slid(self, before: "Shaded") -> Point:
        """How far the picture has moved within its rectangle."""
        (x, y, _), (was_x, was_y, _) = self.uniforms["grid"], before.uniforms["grid"]
        return x - self.rect.x - was_x + before.rect.x, y - self.rect.y - was_y + before.rect.y

    def stale(self, before: "Shaded | None") -> list[Rect]:
        """What to shade, for a host that has kept the pixels of `before` and slid them along."""
        rect = self.rect
        if before is None or self._look() != before._look():
            return [rect]
        right, down = self.slid(before)
        strips = (
            Rect(rect.x if right > 0 else rect.right + right, rect.y, abs(right), rect.height),
            Rect(rect.x, rect.y if down > 0 else rect.bottom + down, rect.width, abs(down)),
        )
        parts = (part.overlap(rect) for part in (*strips, *self.changes(before)))
        return [part for part in parts if part.width and part.height]

    def changes(self, before: "Shaded") -> list[Rect]:
        """Where its cells differ."""
        return []

    def pixels_of(self, cells: Rect) -> Rect:
        x, y, size = self.uniforms["grid"]
        left, top = math.floor(x + cells.x * size), math.floor(y + cells.y * size)
        right, bottom = math.ceil(x + cells.right * size), math.ceil(y + cells.bottom * size)
        return Rect(left, top, right - left, bottom - top)

    def _look(self) -> object:
        uniforms = {**self.uniforms, "grid": self.uniforms["grid"][2], "part": None}
        colours, beneath = self.cells[0, :256].tobytes(), self.beneath and self.beneath._look()
        return self.shader, self.defines, self.rect[2:], uniforms, colours, beneath


Step = Fill | Clip | Shaded | Floats
