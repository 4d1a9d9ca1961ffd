"""Taking progress to another device and back, and the site that links lead to."""

from contextlib import suppress
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.codes.links import LONGEST_ADDRESS, site_address
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export_progress
from knightmaze.ui.input.keys import Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import sheet
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.text_field import TextField


class ExportDialog(Scene):
    is_dialog = True
    address = Address.screen("progress")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._site = TextField(app.settings.site, LONGEST_ADDRESS, self._keep_site)

    def draw(self, kit: Kit) -> None:
        offers = self.app.host.offers
        tools = (
            Tool(
                "export",
                tr("Export progress"),
                partial(export_progress, self.app),
                Command.TOOL_1,
                Icon.UP,
                about=tr("One file with your results, unfinished games and own levels."),
            ),
            Tool(
                "import",
                tr("Import progress"),
                offers.choose_files or self.app.go.enter_code,
                Command.TOOL_2,
                Icon.DOWN,
                about=tr("Open such a file. It is added to what you have here.")
                if offers.choose_files
                else tr("Drop such a file here. It is added to what you have."),
            ),
        )
        with sheet(kit, self.scroll, tr("Progress and links"), 500, self.app.back) as space:
            for tool in tools:
                kit.explained(space.top(58, 8), tool)
            if not offers.site:
                self._draw_site(kit, space)

    def _draw_site(self, kit: Kit, space: Space) -> None:
        label = tr("The game's web address")
        kit.canvas.label(space.top(30, 2), label, theme.STRONG)
        kit.field(space.top(theme.TOUCH, 8), "site", self._site, "https://", label)
        kit.bind(Command.PICK, self.app.back)
        try:
            is_set = bool(site_address(self._site.text))
        except KnightmazeError as error:
            kit.note(space, str(error), Ink.BAD, Icon.CROSS)
            return
        if is_set:
            kit.note(space, tr("Share and worksheets give links to it."), Ink.GOOD, Icon.CHECK)
        else:
            about = tr("If it is published somewhere, Share and worksheets can give links to it.")
            kit.note(space, about, Ink.MUTED)

    def _keep_site(self) -> None:
        with suppress(KnightmazeError):
            if (address := site_address(self._site.text)) != self.app.settings.site:
                self.app.settings["site"] = address
