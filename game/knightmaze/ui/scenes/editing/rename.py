"""Asks for a level's new title."""

from collections.abc import Callable

from knightmaze.language import tr
from knightmaze.play.codes.links import LONGEST_TITLE
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.input.keys import Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField


class Rename(Scene):
    is_dialog = True

    def __init__(self, app: App, title: str, rename: Callable[[str], object]) -> None:
        super().__init__(app)
        self._field, self._rename, self.focus = TextField(title, LONGEST_TITLE), rename, "Title"
        self._field.edit("all")

    def draw(self, kit: Kit) -> None:
        with sheet(kit, self.scroll, tr("Rename"), 460, self.app.back) as space:
            kit.field(space.top(theme.TOUCH, 10), "Title", self._field, tr("Give it a title"))
            action = self._done if self._field.text.strip() else None
            kit.button(space.top(theme.TOUCH), tr("Rename"), action, Command.PICK, "primary")

    def _done(self) -> None:
        self.app.back()
        self._rename(" ".join(self._field.text.split()))
