"""One picture in colour, on a mount, as an SVG or a PNG."""

from dataclasses import replace
from io import BytesIO
from pathlib import Path

import numpy as np

from knightmaze.core.work import Pulse
from knightmaze.formats.printing.page import Page
from knightmaze.formats.printing.svg import to_svg
from knightmaze.formats.write.atomic import write_atomically
from knightmaze.picture.drawing import Drawing, extent
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink, Palette
from knightmaze.picture.shapes import Box, Patches

_MOUNT, _PIXELS_A_POINT = 30, 2


def save_still(path: Path, picture: Picture, palette: Palette, title: str, pulse: Pulse) -> None:
    """The suffix says which format."""
    write_atomically(path, encoded(mounted(picture, palette, title), palette, path.suffix, pulse))


def mounted(picture: Picture, palette: Palette, title: str, longest: int = 540) -> Page:
    span = extent(picture)
    across, down = (round(longest * side / max(span)) for side in span)
    drawing = Drawing.centred(
        picture, palette, Box(_MOUNT, _MOUNT, across, down), 1 / _PIXELS_A_POINT
    )
    return Page((across + 2 * _MOUNT, down + 2 * _MOUNT), title, [*drawing.shapes()])


def encoded(page: Page, palette: Palette, suffix: str, pulse: Pulse) -> bytes:
    (width, height), ground = page.paper, palette[Ink.BACKGROUND]
    if suffix.lower() == ".svg":
        mount = Patches([np.array([(0, 0), (width, 0), (width, height), (0, height)])], ground)
        return to_svg(replace(page, shapes=[mount, *page.shapes]), pulse)
    from knightmaze.picture.raster import rasterise

    size, file = (round(width * _PIXELS_A_POINT), round(height * _PIXELS_A_POINT)), BytesIO()
    rasterise(page.shapes, size, ground, _PIXELS_A_POINT, pulse).save(file, "PNG")
    return file.getvalue()
