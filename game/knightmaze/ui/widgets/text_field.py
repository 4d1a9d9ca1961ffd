"""The text and caret of a one-line field."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from knightmaze import language
from knightmaze.language.direction import caret_offset, is_right_to_left
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect

Edit = Literal["left", "right", "home", "end", "backspace", "delete", "all"]


class TextField:
    def __init__(self, text: str, longest: int, changed: Callable[[], object] = lambda: None):
        self._longest, self._changed = longest, changed
        self.set(text)

    def set(self, text: str) -> None:
        self.text, self.caret = text, len(text)
        self.selected = False
        """Whether the next letter replaces everything."""

    def type(self, text: str) -> None:
        text = "".join(c if c.isprintable() else " " for c in text[: self._longest])
        first, last = (0, len(self.text)) if self.selected else (self.caret, self.caret)
        self._replace(first, last, text[: max(self._longest - len(self.text) + last - first, 0)])

    def edit(self, edit: Edit) -> None:
        if edit in ("backspace", "delete"):
            first = self.caret - (edit == "backspace")
            last = len(self.text) if self.selected else first + 1
            self._replace(0 if self.selected else max(first, 0), last, "")
            return
        right = -1 if is_right_to_left(self.text) else 1
        places = {"left": self.caret - right, "right": self.caret + right, "home": 0}
        self.caret = min(max(places.get(edit, len(self.text)), 0), len(self.text))
        self.selected = edit == "all"

    def _replace(self, first: int, last: int, text: str) -> None:
        self.set(self.text[:first] + text + self.text[last:])
        self.caret = first + len(text)
        self._changed()


def draw_field(canvas: Canvas, rect: Rect, field: TextField, hint: str, *, focused: bool) -> None:
    inside = rect.inset(10, 4)
    canvas.box(rect, Ink.BACKGROUND)
    canvas.box(rect, Ink.ACCENT_TEXT if focused else Ink.FADED, stroke=1)
    # Only the part near the caret is measured: a pasted code can be a million letters long.
    first = max(field.caret - 120, 0) if focused else 0
    while focused and canvas.width_of(field.text[first : field.caret], theme.BODY) > inside.width:
        first += 4
    shown = field.text[first : first + 160]
    width_of = partial(canvas.width_of, style=theme.BODY)
    # Its own first letter says where it begins: a code or a size is at the left in any language.
    line = inside._replace(width=width_of(shown))
    if is_right_to_left(shown or hint):
        line = line._replace(x=inside.right - line.width)
    with canvas.clipped(inside.inset(-2)):
        if focused and field.selected:
            canvas.box(line, Ink.FADED, 2)
        elif focused:
            x = line.x + caret_offset(shown, field.caret - first, width_of)
            canvas.box(Rect(x, inside.y + 2, 1.5, inside.height - 4), Ink.ACCENT_TEXT, 0)
        if shown:
            canvas.text(line, shown, theme.BODY)
        else:
            agrees = is_right_to_left(hint) == language.is_right_to_left()
            canvas.text(inside, hint, theme.BODY, Ink.MUTED, "left" if agrees else "right")
