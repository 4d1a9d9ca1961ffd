"""A dialog of a sentence or two, and perhaps a choice."""

from collections.abc import Sequence
from functools import partial

from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.buttons import Look
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit


class Notice(Scene):
    is_dialog = True

    def __init__(
        self, app: App, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()
    ) -> None:
        super().__init__(app)
        self._title, self._sentence, self._choices = title, sentence, choices

    def draw(self, kit: Kit) -> None:
        kit.bind(Command.PICK, self.app.back)
        with sheet(kit, self.scroll, self._title, 480, self.app.back) as space:
            for paragraph in self._sentence.split("\n"):
                space.top(kit.canvas.paragraph(space.rest, paragraph), 12)
            for index, (label, action) in enumerate(self._choices):
                command = (Command.PICK, *TOOLS[1:], None)[min(index, len(TOOLS))]
                look: Look = "plain" if index else "primary"
                choose = partial(self._choose, action)
                kit.button(space.top(theme.TOUCH, 8), label, choose, command, look)

    def _choose(self, action: Action) -> None:
        self.app.back()
        action()
