"""What a screen can do besides the few things that it has buttons for. The keys work here too."""

from collections.abc import Sequence
from functools import partial

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import help_tool, sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.rows import draw_explained


class ToolMenu(Scene):
    is_dialog = True

    def __init__(self, app: App, tools: Sequence[Tool], title: str) -> None:
        super().__init__(app)
        settings = Tool("settings", tr("Settings"), app.go.settings, icon=Icon.GEAR)
        usual = [] if title else [settings, help_tool(app.go.help)]
        names, self._title = {tool.name for tool in tools}, title
        self._tools = [
            tool._replace(action=tool.action and partial(self._choose, tool.action))
            for tool in (*tools, *(each for each in usual if each.name not in names))
        ]

    def _choose(self, action: Action) -> None:
        self.app.back()
        # The arrows go back to steering the board.
        self.app.scene.focus = None
        action()

    def draw(self, kit: Kit) -> None:
        plain = [tool for tool in self._tools if not tool.about]
        with sheet(kit, self.scroll, self._title or tr("Menu"), 460, self.app.back) as space:
            space.top(3, 0)
            for tool in self._tools:
                if tool.about:
                    lines = len(kit.canvas.lines_of(tool.about, theme.SMALL, space.rest.width - 90))
                    draw_explained(kit, space.top(max(34 + 15 * lines, 56), 8), tool)
            for rect, tool in zip(space.grid(len(plain), 2, theme.TOUCH, 8), plain, strict=True):
                kit.tool(rect, tool, "quiet")
