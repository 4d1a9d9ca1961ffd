"""Pages as one PDF, with its fonts embedded."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO

import numpy as np
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from knightmaze.core.work import Pulse
from knightmaze.formats.printing.page import Page
from knightmaze.language.direction import runs
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import WHITE, Colour
from knightmaze.picture.shapes import Figure, Mosaic, Patches, Shape, Strokes, Text
from knightmaze.picture.text.fonts import font_path
from knightmaze.picture.text.shaping import Face, is_plain, lacking, outline, width_of

_LINES_A_PATH = 1000
_ROUND_CAP, _UNSEEN = 1, 3


def to_pdf(pages: Iterable[Page], title: str, pulse: Pulse) -> bytes:
    file = BytesIO()
    # With no date in it, the same pages make the same file.
    canvas = Canvas(file, invariant=True, initialFontName=_font(False, False))
    canvas.setTitle(title)
    canvas.setCreator("knightmaze")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in pages:
        halves = [page, page.facing] if page.facing else [page]
        width, height = sorted(page.paper) if page.is_bound else page.paper
        canvas.setPageSize((width * len(halves), height))
        for index, half in enumerate(halves):
            canvas.saveState()
            canvas.setLineCap(_ROUND_CAP)
            canvas.translate(index * width, 0)
            if half.paper[0] > width:
                canvas.transform(0, 1, -1, 0, width, 0)
            for shape in half.shapes:
                pulse(None)
                _draw(canvas, shape, half.paper[1], pulse)
            canvas.restoreState()
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _use(canvas: Canvas, colour: Colour) -> None:
    """Set as a grey, black is printed with black ink alone."""
    shares = [f"{each / 255:.3f}" for each in colour]
    ink, operator = (shares[0], "g") if len(set(shares)) == 1 else (" ".join(shares), "rg")
    canvas.addLiteral(f"{ink} {operator} {ink} {operator.upper()}")


def _draw(canvas: Canvas, shape: Shape, height: float, pulse: Pulse) -> None:
    """In a PDF, y runs upwards from the foot of the page."""
    if not isinstance(shape, Mosaic):
        _use(canvas, shape.colour)
    match shape:
        case Mosaic():
            for colour, boxes in shape.rectangles():
                if colour != WHITE:
                    path = canvas.beginPath()
                    for box in boxes:
                        path.rect(box.left, height - box.bottom, box.width, box.height)
                    _use(canvas, colour)
                    canvas.drawPath(path, stroke=0, fill=1)
        case Strokes():
            canvas.setLineWidth(shape.width)
            for first in range(0, len(shape.ends), _LINES_A_PATH):
                pulse(None)
                ends = shape.ends[first : first + _LINES_A_PATH] * (1, -1, 1, -1)
                numbers = np.add(ends, (0, height, 0, height)).ravel().tolist()
                canvas.addLiteral("%.2f %.2f m %.2f %.2f l\n" * len(ends) % tuple(numbers) + "S")
        case Figure(icon=Icon.DISC):
            canvas.circle(shape.x, height - shape.y, shape.size / 2, stroke=0, fill=1)
        case Patches() if shape.colour == WHITE:
            pass
        case Figure() | Patches():
            # Written directly: reportlab's formatting of each number takes most of a page's time.
            for polygon in shape.polygons() if isinstance(shape, Figure) else shape.polygons:
                first_point, *rest = (f"{x:.2f} {height - y:.2f}" for x, y in polygon)
                canvas.addLiteral(f"{first_point} m {' l '.join(rest)} l h")
            canvas.addLiteral("f*")
        case Text():
            _write(canvas, shape, height)


def _write(canvas: Canvas, text: Text, height: float) -> None:
    """Shaped text is drawn as outlines, over unseen letters that can be searched and copied."""
    face = Face(text.bold, text.mono)
    line = text.text.translate(dict.fromkeys(map(ord, lacking(text.text, face)), "□"))
    x, y = text.x - text.anchor * width_of(line, text.size, face), height - text.y
    if is_plain(line, face):
        canvas.setFont(_font(text.bold, text.mono), text.size)
        canvas.drawString(x, y, line)
        return
    for step, points in outline(line, text.size, face):
        numbers = "".join(f"{x + right:.2f} {y - down:.2f} " for right, down in points)
        canvas.addLiteral(numbers + {"Z": "h"}.get(step, step.lower()))
    canvas.addLiteral("f")
    canvas.saveState()
    for run, is_backward in runs(line):
        is_arabic = is_backward or any("\u0600" <= each <= "\u06ff" for each in run)
        canvas.setFont(_font(text.bold, text.mono, is_arabic), text.size)
        canvas.drawString(x, y, run[::-1] if is_backward else run, mode=_UNSEEN)
        x += width_of(run, text.size, face)
    canvas.restoreState()


@cache
def _font(bold: bool, mono: bool, arabic: bool = False) -> str:
    path = font_path(bold, mono, arabic)
    pdfmetrics.registerFont(TTFont(path.stem, str(path), shapable=False))
    return path.stem
