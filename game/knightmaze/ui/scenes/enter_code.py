"""Type or correct a code. What could not be read stays here, under the reason."""

import os
from pathlib import Path

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.keys import Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.frames import dialog
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField

_LONGEST = 100_000
_LINE_END = "¶"
"""Stands for the line ends of a pasted drawing, so that it can be corrected in one line."""


class EnterCode(Scene):
    is_dialog = True

    def __init__(self, app: App, text: str, problem: str) -> None:
        super().__init__(app)
        self.field, self.problem = TextField("", _LONGEST), problem
        self.field.type(_LINE_END.join(text[:_LONGEST].strip("\r\n").splitlines()))
        self.focus = "code"

    def draw(self, kit: Kit) -> None:
        space = dialog(kit, tr("Open a level"), 600, 256, self.app.back)
        kit.field(
            space.top(38, 10), "code", self.field, tr("A code, a list of squares or a file's path")
        )
        left, right = space.bottom(36).columns(2)
        kit.button(
            left, tr("Paste"), self.app.go.paste, name="paste", key=kit.keymap.label(Command.PASTE)
        )
        action = self._open if self.field.text.strip() else None
        kit.button(right, tr("Open"), action, Command.PICK, "primary")
        if self.problem:
            kit.note(space, self.problem, Ink.BAD, Icon.CROSS)
        else:
            about = tr(
                "You can also paste a drawn maze or a grid of move numbers, or drop a file here."
            )
            kit.canvas.paragraph(space.rest, about, theme.LABEL, Ink.MUTED)

    def _open(self) -> None:
        text = self.field.text
        path = os.path.expanduser(text.strip().strip("\"'"))  # noqa: PTH111 (Path's can raise)
        if os.path.lexists(path):
            self.app.go.open_file(Path(path))
        else:
            self.app.go.open_text(text.replace(_LINE_END, "\n"))
