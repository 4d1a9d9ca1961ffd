"""The stack as a column, the lines of code and results as bars, beside a Watch view."""

import math

from knightmaze.language import is_right_to_left, tr
from knightmaze.lessons.model import Chart, Code, Column
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect, Space

_ROW_INKS = {"muted": Ink.MUTED, "plain": Ink.TEXT}
COLUMN_WIDTH, _TITLE, _PITCH = 156, 22, 22
_MONO, _LINE = theme.Type(12, mono=True), 16


def rows_across(width: float) -> int:
    return min(max(int(width // COLUMN_WIDTH), 1), 4)


def column_height(rows: int, across: int) -> float:
    return _TITLE + _PITCH * math.ceil(rows / across)


def draw_column(canvas: Canvas, rect: Rect, column: Column) -> None:
    """In a wide rectangle its rows stand side by side."""
    space, across = Space(rect), rows_across(rect.width)
    canvas.text(space.top(_TITLE, 0), column.title, theme.SMALL, Ink.MUTED)
    lines = int((space.rest.height + 0.01) // _PITCH)
    boxes = space.grid(lines * across, across, _PITCH - 2, 2)
    for box, (text, emphasis) in zip(boxes, column.rows, strict=False):
        if emphasis != "muted":
            canvas.box(box, Ink.ACCENT if emphasis == "strong" else Ink.RAISED, 5)
        ink = _ROW_INKS.get(emphasis, canvas.palette.text_on(Ink.ACCENT))
        canvas.text(box.inset(4, 0), text, theme.SMALL, ink)


def code_size(canvas: Canvas, code: Code) -> tuple[float, float]:
    return canvas.width_of(max(code.lines, key=len), _MONO) + 20, _LINE * len(code.lines) + 12


def draw_code(canvas: Canvas, rect: Rect, code: Code) -> None:
    """From the left in any language. Where not all its lines fit, those round the lit one do."""
    canvas.box(rect, Ink.PANEL, 8)
    space, count = Space(rect.inset(4, 6)), int((rect.height - 11.9) // _LINE)
    first = max(min(code.lit - count // 2, len(code.lines) - count), 0)
    for number, line in [*enumerate(code.lines)][first : first + count]:
        row, text = space.top(_LINE, 0), line.lstrip()
        if number == code.lit:
            canvas.box(row, Ink.ACCENT, 4)
        indent = 6 + canvas.width_of(line.removesuffix(text), _MONO)
        box = row._replace(x=row.x + indent, width=row.width - indent)
        ink = canvas.palette.text_on(Ink.ACCENT) if number == code.lit else Ink.TEXT
        canvas.text(box, text, _MONO, ink, "right" if is_right_to_left() else "left")


def draw_chart(canvas: Canvas, rect: Rect, chart: Chart) -> None:
    space = Space(rect)
    tallest = max(1, *(bar.value for bar in chart.bars))
    title = Space(space.top(18))
    canvas.text(
        title.right(70), tr("most: {count:,}", count=tallest), theme.SMALL, Ink.MUTED, "right"
    )
    canvas.text(title.rest, chart.title, theme.SMALL)
    canvas.text(space.bottom(16, 0), chart.x_label, theme.SMALL, Ink.MUTED, "centre")
    labels = space.bottom(18, 2)
    boxes = space.rest.columns(len(chart.bars), 2)
    widest = max(canvas.width_of(bar.label, theme.SMALL) for bar in chart.bars)
    every = int((widest + 10) // (boxes[0].width + 2)) + 1
    canvas.box(labels._replace(y=labels.y - 2, height=1), Ink.MUTED, 0)
    for index, (box, bar) in enumerate(zip(boxes, chart.bars, strict=True)):
        if height := bar.value and max(box.height * bar.value / tallest, 2):
            ink = Ink.ACCENT if index == chart.highlighted else Ink.TRAIL
            canvas.box(Space(box).bottom(height), ink, 2)
        if (len(boxes) - 1 - index) % every == 0:
            place = Rect.around((box.centre[0], labels.centre[1]), widest + 2, labels.height)
            canvas.text(place, bar.label, theme.SMALL, Ink.MUTED, "centre")
