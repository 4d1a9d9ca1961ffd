"""A page as a PNG at a printer's resolution."""

from io import BytesIO

from knightmaze.core.work import Pulse
from knightmaze.formats.printing.page import DOT, DOTS_AN_INCH, Page
from knightmaze.picture.palette import WHITE
from knightmaze.picture.raster import rasterise


def to_png(page: Page, pulse: Pulse) -> bytes:
    width, height = (round(length / DOT) for length in page.paper)
    image = rasterise(page.shapes, (width, height), WHITE, 1 / DOT, pulse)
    file = BytesIO()
    image.convert("RGB" if page.is_coloured else "L").save(
        file, "PNG", dpi=(DOTS_AN_INCH, DOTS_AN_INCH)
    )
    return file.getvalue()
