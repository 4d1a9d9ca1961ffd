"""What a screen can do besides the few things that it has buttons for. The keys work here too."""

from collections.abc import Sequence
from functools import partial

from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.control import Action
from knightmaze.ui.widgets.frames import help_tool, sheet
from knightmaze.ui.widgets.kit import Kit


class ToolMenu(Scene):
    is_dialog = True

    def __init__(self, app: App, tools: Sequence[Tool]) -> None:
        super().__init__(app)
        settings = Tool("settings", tr("Settings"), app.go.settings, icon=Icon.GEAR)
        self._tools = [
            tool._replace(action=tool.action and partial(self._choose, tool.action))
            for tool in (*tools, settings, help_tool(app.go.help))
        ]

    def _choose(self, action: Action) -> None:
        self.app.back()
        action()

    def draw(self, kit: Kit) -> None:
        plain = [tool for tool in self._tools if not tool.about]
        with sheet(kit, self.scroll, tr("Menu"), 460, self.app.back) as space:
            for tool in self._tools:
                if tool.about:
                    _draw_explained(kit, space.top(56, 8), tool)
            for rect, tool in zip(space.grid(len(plain), 2, theme.TOUCH, 8), plain, strict=True):
                kit.tool(rect, tool, "quiet")


def _draw_explained(kit: Kit, rect: Rect, tool: Tool) -> None:
    canvas, ink = kit.canvas, kit.face(rect, tool)
    space = Space(rect.inset(12, 4))
    canvas.sign(tool.icon or Icon.DISC, space.left(22, 12).centre, 20, ink)
    title = Space(space.top(19, 0))
    if tool.command and not kit.is_tall:
        canvas.text(space.right(18), kit.keymap.label(tool.command), theme.KEY, Ink.MUTED, "right")
    if tool.is_on:
        canvas.icon(Icon.CHECK, title.right(14).centre, 14, ink)
    canvas.label(title.rest, tool.label, theme.LABEL._replace(bold=True), ink)
    canvas.label(space.rest, tool.about, theme.SMALL, Ink.MUTED)
