"""Slides as pixels. Of each, only what differs from the one before is drawn."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from knightmaze.core.work import Pulse
from knightmaze.picture.changes import PictureState
from knightmaze.picture.drawing import Drawing, extent
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink, Palette
from knightmaze.picture.shapes import Box, Shape, Text
from knightmaze.picture.text.lettering import wrap

if TYPE_CHECKING:
    from PIL import Image

NARROWEST, CAPTION_SIZE = 400, 16
_WIDEST, _TALLEST, _MARGIN = 960, 520, 16
_TITLE_SIZE, _LINE, _CAPTION_LINES = 14, 21, 2


class Slide(NamedTuple):
    pictures: Sequence[Picture]
    """Side by side."""
    caption: str
    titles: Sequence[str] = ()
    """One above each picture, or none."""


class Patch(NamedTuple):
    left: int
    top: int
    image: "Image.Image"


def _height_of_words(slide: Slide) -> int:
    return (_CAPTION_LINES + bool(slide.titles)) * _LINE


class Film:
    def __init__(self, first: Slide, palette: Palette) -> None:
        aspect = max(width / height for width, height in map(extent, first.pictures))
        count = len(first.pictures)
        width = min(_TALLEST * aspect, (_WIDEST - _MARGIN) / count - _MARGIN)
        self.size = (
            max(math.ceil(count * (width + _MARGIN) + _MARGIN), NARROWEST),
            math.ceil(width / aspect) + 2 * _MARGIN + _height_of_words(first),
        )
        self._palette = palette
        self._snapshots: list[PictureState] = []
        self._titles: Sequence[str] = ()

    def patches(self, slide: Slide, pulse: Pulse) -> Iterator[Patch]:
        """What turns the slide before into this one."""
        from PIL import Image  # A browser has none, and takes the `parts` as they are.

        from knightmaze.picture.raster import draw_shapes

        scratch = Image.new("RGB", self.size, None)
        for box, shapes in self.parts(slide):
            left, top = max(math.floor(box.left), 0), max(math.floor(box.top), 0)
            right, bottom = map(min, map(math.ceil, (box.right, box.bottom)), self.size)
            scratch.paste(self._palette[Ink.BACKGROUND], (left, top, right, bottom))
            draw_shapes(scratch, shapes, pulse=pulse)
            yield Patch(left, top, scratch.crop((left, top, right, bottom)))

    def parts(self, slide: Slide) -> Iterator[tuple[Box, Iterable[Shape]]]:
        width, height = self.size
        top, pitch = _MARGIN + bool(slide.titles) * _LINE, (width - _MARGIN) / len(slide.pictures)
        room = height - 2 * _MARGIN - _height_of_words(slide)
        before, self._snapshots = self._snapshots, list(map(PictureState, slide.pictures))
        is_alike = len(before) == len(slide.pictures) and slide.titles == self._titles
        self._titles = slide.titles
        if not is_alike:
            yield Box(0, 0, width, height), ()
        for index, picture in enumerate(slide.pictures):
            box = Box(_MARGIN + index * pitch, top, pitch - _MARGIN, room)
            drawing = Drawing.centred(picture, self._palette, box, 1)
            title = list(self._title(slide.titles[index], box)) if slide.titles else []
            cells = self._snapshots[index].changed_since(before[index]) if is_alike else None
            if cells is None:
                panel = Box(box.left - _MARGIN / 2, 0, pitch, box.bottom + _MARGIN / 4)
                yield panel, (*drawing.shapes(), *title)
            elif len(cells):
                changed = drawing.around(cells)
                yield changed, (*replace(drawing, within=changed).shapes(), *title)
        under = top + room + _MARGIN / 4
        yield Box(0, under, width, height - under), self._caption(slide.caption, top + room)

    def _title(self, title: str, box: Box) -> Iterator[Text]:
        for line in wrap(title, box.width, _TITLE_SIZE, 1):
            x = box.left + box.width / 2
            yield Text(line, x, box.top - 9, _TITLE_SIZE, self._palette[Ink.MUTED], anchor=0.5)

    def _caption(self, caption: str, top: float) -> Iterator[Text]:
        width, colour = self.size[0], self._palette[Ink.TEXT]
        lines = wrap(caption, width - 2 * _MARGIN, CAPTION_SIZE, _CAPTION_LINES)
        first = top + _LINE * (1 + (_CAPTION_LINES - len(lines)) / 2)
        for index, line in enumerate(lines):
            yield Text(line, width / 2, first + index * _LINE, CAPTION_SIZE, colour, anchor=0.5)
