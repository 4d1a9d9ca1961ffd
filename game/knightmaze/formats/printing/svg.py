"""A page as SVG, in plain shapes and attributes that every viewer draws alike."""

from collections.abc import Iterable, Iterator
from typing import Any
from xml.sax.saxutils import escape

from knightmaze.core.work import Pulse
from knightmaze.formats.printing.page import Page
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import WHITE, Colour
from knightmaze.picture.shapes import Figure, Mosaic, Patches, Shape, Strokes, Text
from knightmaze.picture.text.shaping import Face, is_plain, outline, width_of

_SANS = "Liberation Sans, Arial, Helvetica, sans-serif"
_MONO = "Liberation Mono, Courier New, monospace"
"""The first two of each have the same widths."""
_ANCHORS = {0: "start", 0.5: "middle", 1: "end"}
_LINES_A_PATH = 2000


def to_svg(page: Page, pulse: Pulse) -> bytes:
    width, height = page.paper
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}pt" height="{height}pt" '
        f'viewBox="0 0 {width} {height}">',
        f"<title>{escape(page.title)}</title>",
        f'<rect width="{width}" height="{height}" fill="{_hex(WHITE)}"/>',
    ]
    for shape in page.shapes:
        for element in _elements(shape):
            pulse(None)
            lines.append(element)
    return "\n".join([*lines, "</svg>\n"]).encode()


def _hex(colour: Colour) -> str:
    return "#" + bytes(colour).hex()


def _outlines(polygons: Iterable[Iterable[Any]]) -> str:
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in each) + "z" for each in polygons)


def _elements(shape: Shape) -> Iterator[str]:
    match shape:
        case Mosaic():
            for colour, boxes in shape.rectangles():
                if colour != WHITE:
                    data = (
                        f"M{b.left:.2f} {b.top:.2f}H{b.right:.2f}V{b.bottom:.2f}H{b.left:.2f}z"
                        for b in boxes
                    )
                    yield f'<path fill="{_hex(colour)}" d="{"".join(data)}"/>'
        case Patches() if shape.colour != WHITE:
            yield f'<path fill="{_hex(shape.colour)}" d="{_outlines(shape.polygons)}"/>'
        case Strokes():
            for first in range(0, len(shape.ends), _LINES_A_PATH):
                ends = shape.ends[first : first + _LINES_A_PATH].tolist()
                data = (f"M{x:.2f} {y:.2f}L{to_x:.2f} {to_y:.2f}" for x, y, to_x, to_y in ends)
                yield (
                    f'<path fill="none" stroke="{_hex(shape.colour)}" stroke-linecap="round" '
                    f'stroke-width="{shape.width:.2f}" d="{"".join(data)}"/>'
                )
        case Figure(icon=Icon.DISC):
            yield (
                f'<circle cx="{shape.x:.2f}" cy="{shape.y:.2f}" r="{shape.size / 2:.2f}" '
                f'fill="{_hex(shape.colour)}"/>'
            )
        case Figure():
            outlines = _outlines(shape.polygons())
            yield f'<path fill="{_hex(shape.colour)}" fill-rule="evenodd" d="{outlines}"/>'
        case Text() if not is_plain(shape.text, face := Face(shape.bold, shape.mono)):
            # As outlines, since the viewer may lack the font, or shape it to another width.
            x = shape.x - shape.anchor * width_of(shape.text, shape.size, face)
            steps = "".join(
                step + " ".join(f"{x + right:.2f} {shape.y + down:.2f}" for right, down in points)
                for step, points in outline(shape.text, shape.size, face)
            )
            title = f"<title>{escape(shape.text)}</title>"
            yield f'<path fill="{_hex(shape.colour)}" d="{steps}">{title}</path>'
        case Text():
            # A viewer that lacks these fonts fits its own to the width that the page left room for.
            width = width_of(shape.text, shape.size, Face(shape.bold, shape.mono))
            yield (
                f'<text x="{shape.x:.2f}" y="{shape.y:.2f}" fill="{_hex(shape.colour)}" '
                f'font-family="{_MONO if shape.mono else _SANS}" font-size="{shape.size:.2f}" '
                f'font-weight="{"bold" if shape.bold else "normal"}" '
                f'textLength="{width:.2f}" lengthAdjust="spacingAndGlyphs" '
                f'text-anchor="{_ANCHORS[shape.anchor]}">{escape(shape.text)}</text>'
            )
