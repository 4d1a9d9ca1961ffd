"""The text and caret of a one-line field."""

from collections.abc import Callable
from typing import Literal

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
        places = {"left": self.caret - 1, "right": self.caret + 1, "home": 0}
        self.caret = min(max(places.get(edit, len(self.text)), 0), len(self.text))
        self.selected = edit == "all"

    def _replace(self, first: int, last: int, text: str) -> None:
        self.set(self.text[:first] + text + self.text[last:])
        self.caret = first + len(text)
        self._changed()
