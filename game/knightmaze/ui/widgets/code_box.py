"""A level's code, large enough to read aloud."""

import textwrap

from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Space

_MOST_LINES, _PAD = 3, 8


def draw_code(canvas: Canvas, space: Space, code: str) -> None:
    """Whole, or not at all: nobody reads out a longer one, and a part of it opens nothing."""
    across = int((space.rest.width - 2 * _PAD) // canvas.width_of("0", theme.CODE))
    if len(code) > across * _MOST_LINES:
        return
    # It wraps at spaces, so each hyphen lends it one.
    lines = [line.replace(" ", "") for line in textwrap.wrap(code.replace("-", "- "), across)]
    box = space.top(len(lines) * theme.CODE.line_height + 2 * _PAD, 8)
    canvas.box(box, Ink.BACKGROUND)
    for rect, line in zip(box.inset(2, _PAD).rows(len(lines), 0), lines, strict=True):
        canvas.text(rect, line, theme.CODE, align="centre")
