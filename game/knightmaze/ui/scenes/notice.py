"""A dialog of a sentence or two, and perhaps a choice."""

from collections.abc import Sequence
from functools import partial

from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.keys import TOOLS, Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import dialog
from knightmaze.ui.widgets.kit import Kit, Look

_WIDTH, _ROW = 480, 36


class Notice(Scene):
    is_dialog = True

    def __init__(
        self, app: App, title: str, sentence: str, choices: Sequence[tuple[str, Action]] = ()
    ) -> None:
        super().__init__(app)
        self._title, self._sentence, self._choices = title, sentence, choices

    def draw(self, kit: Kit) -> None:
        lines = len(kit.canvas.lines_of(self._sentence, theme.BODY, _WIDTH - 44))
        text_height = min(lines, 12) * theme.BODY.line_height
        height = 90 + text_height + len(self._choices) * (_ROW + theme.GAP)
        space = dialog(kit, self._title, _WIDTH, height, self.app.back)
        kit.canvas.paragraph(space.top(text_height + 1, 14), self._sentence)
        kit.bind(Command.PICK, self.app.back)
        for index, (label, action) in enumerate(self._choices):
            command = TOOLS[index] if index else Command.PICK
            look: Look = "plain" if index else "primary"
            kit.button(space.top(_ROW), label, partial(self._choose, action), command, look)

    def _choose(self, action: Action) -> None:
        self.app.back()
        action()
