"""One picture in colour, on a mount, as an SVG or a PNG."""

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

_LONGEST, _MOUNT, _PIXELS_A_POINT = 540, 30, 2


def save_still(path: Path, picture: Picture, palette: Palette, title: str, pulse: Pulse) -> None:
    """The suffix says which format."""
    span = extent(picture)
    across, down = (round(_LONGEST * side / max(span)) for side in span)
    width, height = across + 2 * _MOUNT, down + 2 * _MOUNT
    box, ground = Box(_MOUNT, _MOUNT, across, down), palette[Ink.BACKGROUND]
    shapes = Drawing.centred(picture, palette, box, 1 / _PIXELS_A_POINT).shapes()
    if path.suffix == ".svg":
        mount = Patches([np.array([(0, 0), (width, 0), (width, height), (0, height)])], ground)
        data = to_svg(Page((width, height), title, [mount, *shapes]), pulse)
    else:
        from knightmaze.picture.raster import rasterise

        size, file = (width * _PIXELS_A_POINT, height * _PIXELS_A_POINT), BytesIO()
        rasterise(shapes, size, ground, _PIXELS_A_POINT, pulse).save(file, "PNG")
        data = file.getvalue()
    write_atomically(path, data)
