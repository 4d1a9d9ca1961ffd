"""Type or correct a code. What could not be read stays here, under the reason."""

import os
from pathlib import Path

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.input.keys import Command
from knightmaze.ui.routing.opening import open_text
from knightmaze.ui.widgets.frames import sheet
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
        go, choose = self.app.go, self.app.host.offers.choose_files
        with sheet(kit, self.scroll, tr("Open a level"), 600, self.app.back) as space:
            kit.field(space.top(theme.TOUCH, 10), "code", self.field, tr("A code or a link"))
            if self.problem:
                kit.note(space, self.problem, Ink.BAD, Icon.CROSS)
            else:
                about = tr(
                    "A list of squares, a drawn maze, a grid of move numbers or a file's path will "
                    "do too. You can also drop a file here."
                )
                kit.note(space, about, Ink.MUTED)
            space.top(8, 0)
            *others, last = space.top(theme.TOUCH).columns(3 if choose else 2, 8)
            key = kit.keymap.label(Command.PASTE)
            kit.button(others[0], tr("Paste"), go.paste, name="paste", key=key)
            if choose:
                kit.button(others[1], tr("Open a file"), choose, name="file")
            action = self._open if self.field.text.strip() else None
            kit.button(last, tr("Open"), action, Command.PICK, "primary")

    def _open(self) -> None:
        text = self.field.text
        path = os.path.expanduser(text.strip().strip("\"'"))  # noqa: PTH111 (Path's can raise)
        if os.path.lexists(path):
            self.app.go.open_file(Path(path))
        else:
            open_text(self.app, text.replace(_LINE_END, "\n"))
