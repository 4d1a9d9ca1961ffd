"""Words that float over a scene for a moment. They may hide its text, so they are not listed."""

from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.frames import BAR_HEIGHT, side_column
from knightmaze.ui.widgets.kit import Kit

_WIDEST, _MOST_LINES = 460, 8
_CLEARANCE = 32


def draw_toast(kit: Kit, sentence: str) -> None:
    """Over the stage, where it hides no button of a panel, and never over the knight."""
    canvas, stage = kit.canvas, Space(kit.canvas.bounds)
    if kit.is_tall:
        stage.top(BAR_HEIGHT, 0)
    else:
        side_column(kit, stage)
    width = min(canvas.width_of(sentence, theme.LABEL) + 2, _WIDEST, stage.rest.width - 56)
    lines = min(len(canvas.lines_of(sentence, theme.LABEL, width)), _MOST_LINES)
    rect = stage.top(lines * theme.LABEL.line_height + 40)
    rect = rect.inset((rect.width - width) / 2, 20)
    if kit.knight and rect.inset(-_CLEARANCE).meets(kit.knight):
        board = next(control.rect for control in kit.controls if control.name == "Board")
        rect = rect._replace(y=max(board.bottom - rect.height - 20, kit.knight.bottom + 20))
    _draw_bubble(canvas, rect, sentence, theme.LABEL, 16)


def draw_tip(canvas: Canvas, button: Rect, label: str) -> None:
    width, bounds = canvas.width_of(label, theme.SMALL) + 2, canvas.bounds.inset(14)
    x = min(max(button.centre[0] - width / 2, bounds.x), bounds.right - width)
    y = button.bottom + 10 if button.bottom + 26 < bounds.bottom else button.y - 26
    _draw_bubble(canvas, Rect(x, y, width, theme.SMALL.line_height), label, theme.SMALL, 9)


def _draw_bubble(canvas: Canvas, rect: Rect, text: str, style: theme.Type, pad: float) -> None:
    written = len(canvas.written)
    canvas.box(rect.inset(-pad, -pad * 0.56), Ink.TEXT, pad * 0.8)
    canvas.paragraph(rect, text, style, Ink.BACKGROUND, "centre")
    del canvas.written[written:]
