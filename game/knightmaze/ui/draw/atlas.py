"""One texture that holds the text and icons in use, each rasterised once at its exact size."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image

from knightmaze.picture.icons import Icon
from knightmaze.picture.raster import icon_mask
from knightmaze.ui.draw.lettering import rasterise
from knightmaze.ui.theme import Type

SIDE = 2048
LARGEST_SPRITE = 256
"""Bigger icons are stretched, so that a frame's sprites always fit."""


class Sprite(NamedTuple):
    x: int
    y: int
    width: int
    height: int
    left: int
    top: int


class AtlasFull(Exception):
    """Clear the atlas and lay the frame out again."""


def icon_image(icon: Icon, size: int) -> Image.Image:
    return icon_mask(icon, size).crop((1, 1, size + 1, size + 1))


class Atlas:
    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.pending: list[tuple[int, int, Image.Image]] = []
        """What the renderer has yet to upload."""
        self._sprites: dict[Hashable, Sprite] = {}
        self._shelves: dict[int, tuple[int, int]] = {}
        self._next_shelf = 0

    def text(self, text: str, style: Type) -> Sprite:
        key = text, style
        return self._sprites.get(key) or self._add(key, lambda: rasterise(text, style))

    def icon(self, icon: Icon, size: int) -> Sprite:
        key = icon, size = icon, min(size, LARGEST_SPRITE)
        return self._sprites.get(key) or self._add(key, lambda: (icon_image(icon, size), 0, 0))

    def _add(self, key: Hashable, make: Callable[[], tuple[Image.Image, int, int]]) -> Sprite:
        image, left, top = make()
        # A clear border keeps neighbours, and what was there before, from bleeding in.
        framed = image.crop((-1, -1, min(image.width + 1, SIDE - 1), image.height + 1))
        height = -(-framed.height // 8) * 8
        x, y = self._shelves.get(height, (SIDE, 0))
        if x + framed.width > SIDE:
            x, y = 0, self._next_shelf
            self._next_shelf += height
            if self._next_shelf > SIDE:
                raise AtlasFull
        self._shelves[height] = x + framed.width, y
        self.pending.append((x, y, framed))
        sprite = Sprite(x + 1, y + 1, framed.width - 2, framed.height - 2, left, top)
        self._sprites[key] = sprite
        return sprite
