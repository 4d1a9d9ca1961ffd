"""The levels that the player has saved in the editor, or put in their folder."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from knightmaze.campaign.mine import MyLevel, my_levels
from knightmaze.core.work import Pulse
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.codes import level_key
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.jobs import Slot
from knightmaze.ui.keys import Command
from knightmaze.ui.places.setting import first_picture
from knightmaze.ui.scene import Scene
from knightmaze.ui.standing import Standing
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.level_card import card_height, draw_card, draw_result

_LEAST_CARD, _GAP = 160, 12


class Card(NamedTuple):
    file: MyLevel
    title: str
    shown: Picture | Icon
    key: str = ""


def _cards(home: Path, pulse: Pulse) -> list[Card]:
    return [
        Card(mine, mine.level.title, first_picture(mine.level), level_key(mine.level))
        if mine.level
        else Card(mine, mine.path.name, Icon.CROSS)
        for mine in my_levels(home, pulse)
    ]


class MyLevels(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._cards: list[Card] = []
        self._standing = Standing.of(app.store)
        self._loading = Slot(app.meanwhile)

    def appear(self) -> None:
        self._standing = Standing.of(self.app.store)
        self._loading.start(partial(_cards, self.app.host.files.home()), self._take)

    def _take(self, cards: list[Card]) -> None:
        self._cards = cards

    def draw(self, kit: Kit) -> None:
        space = page(kit, tr("My levels"), self.app.back)
        if job := self._loading.slow:
            kit.waiting(space, tr("Reading your levels."), job)
        elif self._cards:
            self._draw_cards(kit, space.rest)
        elif not self._loading.job:
            empty = Space(space.rest.at_most(320, 140))
            sentence = tr("Levels that you draw and save in the editor are kept here.")
            kit.note(empty, sentence, Ink.MUTED)
            label, edit = tr("Open the editor"), self.app.go.edit
            kit.button(empty.top(theme.TOUCH), label, edit, Command.NEW, "primary")

    def _draw_cards(self, kit: Kit, window: Rect) -> None:
        across = int(window.width // _LEAST_CARD)
        height = card_height(window.columns(across, _GAP)[0].width) + kit.row + 4
        with self.scroll.area(kit, window) as space:
            cells = space.grid(len(self._cards), across, height, _GAP)
            for number, (cell, card) in enumerate(zip(cells, self._cards, strict=True), 1):
                self._draw_card(kit, Space(cell), f"Level {number}", card)

    def _draw_card(self, kit: Kit, cell: Space, name: str, card: Card) -> None:
        button, level = cell.bottom(kit.row, 4), card.file.level
        if kit.shows(cell.rest):
            foot = draw_card(kit, cell.rest, name, card.title, card.shown)
            if level:
                stars = self._standing.earned.get(card.key, 0)
                draw_result(kit, foot, stars, is_seen=card.key in self._standing.seen)
        kit.add(Control(name, cell.rest, partial(self._open, card.file), label=card.title))
        if level:
            edit = partial(self.app.go.edit, level, card.file.path)
            kit.button(button, tr("Edit"), edit, look="quiet", name=f"Edit {name}")

    def _open(self, file: MyLevel) -> None:
        if file.level:
            self.app.go.play(file.level)
        else:
            self.app.go.notice(tr("This file cannot be opened"), file.problem)

    def close(self) -> None:
        self._loading.cancel()
