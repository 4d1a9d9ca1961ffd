"""Every game that has been begun and not finished, to go on with or to discard."""

from functools import partial

from knightmaze.campaign.journey import kind_and_size, name_of
from knightmaze.language import tr
from knightmaze.language.phrases import clock_text, dotted
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.play.store import Saved
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import page_in
from knightmaze.ui.widgets.kit import Kit

_ROW, _LONGEST_NAME = 60, 40


def name_and_state(saved: Saved) -> tuple[str, str]:
    name, kind = name_of(saved), kind_and_size(saved)
    about = [*[kind] * (name != kind), *[clock_text(saved.seconds)] * (saved.seconds >= 1)]
    return name[:_LONGEST_NAME], dotted(about)


def discard_tool(app: App, saved: Saved, name: str) -> Tool:
    def discard() -> None:
        app.store.discard(saved.key)
        app.scene.appear()

    sentence = tr("“{name}” will open at its start next time.", name=name_and_state(saved)[0])
    ask = partial(app.go.notice, tr("Discard this game?"), sentence, [(tr("Discard"), discard)])
    return Tool(name, tr("Discard this game"), ask, icon=Icon.CROSS)


class Unfinished(Scene):
    address = Address.screen("games")

    def appear(self) -> None:
        self._games = self.app.store.unfinished()

    def draw(self, kit: Kit) -> None:
        page = page_in(Place.GARDEN, kit, tr("Unfinished games"), self.app.back)
        if not self._games:
            kit.note(page, tr("A game that you leave half done waits here."), Ink.MUTED)
        with self.scroll.area(kit, page.rest) as space:
            rects = space.grid(len(self._games), 1 if kit.is_tall else 2, _ROW, 10)
            for number, (rect, saved) in enumerate(zip(rects, self._games, strict=True), 1):
                row, (name, about) = Space(rect), name_and_state(saved)
                cross = row.right(theme.TOUCH, 4).at_most(theme.TOUCH, theme.TOUCH)
                resume = partial(self.app.go.resume, saved)
                tool = Tool(f"Game {number}", name, resume, icon=Icon.PLAY, about=about)
                kit.explained(row.rest, tool)
                kit.sign_button(cross, discard_tool(self.app, saved, f"Discard {number}"))
