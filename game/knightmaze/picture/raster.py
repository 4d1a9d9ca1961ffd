"""Shapes as pixels. Each is drawn large into a mask, which is scaled down to smooth its edges."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageChops, ImageDraw

from knightmaze.core.work import Pulse, unwatched
from knightmaze.picture.drawing import Drawing
from knightmaze.picture.icons import Icon, Stencil, outlines
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Colour, Ink, Palette
from knightmaze.picture.shapes import Box, Figure, Mosaic, Patches, Shape, Strokes, Text
from knightmaze.picture.text.shaping import Face, coverage, width_of

_MOST_MASK_PIXELS = 24_000_000
_FIGURES_A_PULSE = 64
_MANY_STROKES = 3000
"""With more than this, they are too thin for their round ends to show."""


def render(picture: Picture, palette: Palette, size: int | tuple[int, int]) -> Image.Image:
    """An RGB image of that width and height, with the picture as large as fits in its middle."""
    width, height = (size, size) if isinstance(size, int) else size
    drawing = Drawing.centred(picture, palette, Box(1, 1, max(width - 2, 1), max(height - 2, 1)), 1)
    return rasterise(drawing.shapes(), (width, height), palette[Ink.BACKGROUND])


def rasterise(
    shapes: Iterable[Shape],
    size: tuple[int, int],
    background: Colour,
    scale: float = 1,
    pulse: Pulse = unwatched,
) -> Image.Image:
    """`scale` is in pixels to each of the shapes' units."""
    image = Image.new("RGB", size, background)
    draw_shapes(image, shapes, scale, pulse)
    return image


def draw_shapes(
    image: Image.Image, shapes: Iterable[Shape], scale: float = 1, pulse: Pulse = unwatched
) -> None:
    for index, shape in enumerate(shapes):
        if not (index % _FIGURES_A_PULSE and isinstance(shape, Figure)):
            pulse(None)
        match shape:
            case Mosaic():
                _draw_mosaic(image, shape, scale)
            case Patches():
                draw = ImageDraw.Draw(image)
                for polygon in shape.polygons:
                    draw.polygon((polygon * scale).ravel().tolist(), shape.colour)
            case Strokes():
                _draw_strokes(image, shape, scale)
            case Figure():
                mask = icon_mask(shape.icon, round(shape.size * scale, 1))
                x, y = (round(each * scale - mask.width / 2) for each in (shape.x, shape.y))
                image.paste(shape.colour, (x, y), mask)
            case Text():
                style = shape.size * scale, shape.bold, shape.mono, shape.anchor
                mask, left, top = _text_mask(shape.text, *style)
                corner = round(shape.x * scale) + left, round(shape.y * scale) + top
                image.paste(shape.colour, corner, mask)


def _draw_mosaic(image: Image.Image, mosaic: Mosaic, scale: float) -> None:
    box, (rows, columns) = mosaic.box, mosaic.indexes.shape
    left, top, right, bottom = (round(scale * v) for v in (*box[:2], box.right, box.bottom))
    width, height = max(right - left, 1), max(bottom - top, 1)
    indexes = mosaic.indexes[:: max(rows // height, 1), :: max(columns // width, 1)]
    squares = Image.fromarray(np.array(mosaic.colours, np.uint8)[indexes])
    image.paste(squares.resize((width, height), Image.Resampling.NEAREST), (left, top))


def _draw_strokes(image: Image.Image, strokes: Strokes, scale: float) -> None:
    if not len(strokes.ends):
        return
    points, thickness = strokes.ends.reshape(-1, 2) * scale, strokes.width * scale
    if thickness < 4:
        # Thin lines are crisp only if they cover whole pixels.
        thickness = max(round(thickness), 1)
        points = points + thickness % 2 / 2
    x, y = points.T
    left, top = math.floor(x.min() - thickness), math.floor(y.min() - thickness)
    width, height = math.ceil(x.max() + thickness) - left, math.ceil(y.max() + thickness) - top
    ends = (points - (left, top)).reshape(-1, 4)
    if (len(ends) > _MANY_STROKES or thickness < 3) and (
        (ends[:, 0] == ends[:, 2]) | (ends[:, 1] == ends[:, 3])
    ).all():
        mask = _bars_mask(ends, thickness, width, height)
    else:
        mask = _lines_mask(ends, thickness, width, height)
    image.paste(strokes.colour, (left, top), mask)


def _lines_mask(
    ends: NDArray[np.float64], thickness: float, width: int, height: int
) -> Image.Image:
    zoom = min(max(math.isqrt(_MOST_MASK_PIXELS // (width * height)), 1), 4)
    mask = Image.new("L", (width * zoom, height * zoom))
    draw, across = ImageDraw.Draw(mask), round(thickness * zoom)
    before, after = across // 2, (across - 1) // 2
    for x, y, other_x, other_y in np.rint(ends * zoom).astype(int).tolist():
        if y == other_y:
            draw.rectangle((min(x, other_x), y - before, max(x, other_x), y + after), 255)
        elif x == other_x:
            draw.rectangle((x - before, min(y, other_y), x + after, max(y, other_y)), 255)
        else:
            draw.line((x, y, other_x, other_y), 255, across)
        for end_x, end_y in ((x, y), (other_x, other_y)):
            draw.ellipse((end_x - before, end_y - before, end_x + after, end_y + after), 255)
    return mask.reduce(zoom)


def _bars_mask(ends: NDArray[np.float64], thickness: float, width: int, height: int) -> Image.Image:
    """Any number of level and upright lines at once: mark their corners, then add up both ways."""
    corners = np.floor(ends - thickness / 2 + 0.5).astype(np.intp)
    left, top = np.minimum(corners[:, :2], corners[:, 2:]).T
    right, bottom = np.maximum(corners[:, :2], corners[:, 2:]).T + round(thickness)
    changes = np.zeros((height + 1) * (width + 1), np.int32)
    for x, y, sign in ((left, top, 1), (right, top, -1), (left, bottom, -1), (right, bottom, 1)):
        np.add.at(changes, y * (width + 1) + x, np.int32(sign))
    depth = changes.reshape(height + 1, width + 1)
    for axis in (0, 1):
        np.cumsum(depth, axis, out=depth)
    return Image.fromarray(depth > 0)


@lru_cache(maxsize=64)
def icon_mask(icon: Icon | Stencil, size: float) -> Image.Image:
    """The icon's coverage, inside a clear border of one pixel."""
    zoom, side = 8 if size < 64 else 4, math.ceil(size) + 2
    mask = Image.new("1", (side * zoom, side * zoom))
    for outline in outlines(icon):
        layer = Image.new("1", mask.size)
        points = ((np.array(outline) - 0.5) * size + side / 2) * zoom - 0.5
        ImageDraw.Draw(layer).polygon(points.ravel().tolist(), 1)
        mask = ImageChops.logical_xor(mask, layer)
    return mask.convert("L").reduce(zoom)


@lru_cache(maxsize=1024)
def _text_mask(
    text: str, size: float, bold: bool, mono: bool, anchor: float
) -> tuple[Image.Image, int, int]:
    """The letters, and their top left corner as seen from the anchor."""
    face = Face(bold, mono)
    pixels, left, top = coverage(text, size, face)
    return Image.fromarray(pixels), left - round(anchor * width_of(text, size, face)), top
