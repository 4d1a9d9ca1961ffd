"""One stop of the journey: its levels along the road, and its side path beneath."""

import math
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import chain

import numpy as np

from knightmaze.campaign.journey import Entry, Stop, stops
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.work import unwatched
from knightmaze.language import tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.places.scenery import draw_backdrop
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.progress import play_entry
from knightmaze.ui.scenes.journey.road import (
    RoadPage,
    draw_road,
    draw_traveller,
    draw_waymark,
)
from knightmaze.ui.scenes.progress.finished_tours import finished_tour
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import heading
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.level_card import card_height, draw_card, draw_result

_MAIN_WIDTHS, _SIDE_WIDTHS = (136, 216), (116, 140)
"""The least and the most for a card."""
_WIDEST_IN_ROWS = 170
_GAP, _HEADROOM = 24, 36


class StopPage(RoadPage):
    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self.stop = stop
        self._pictures: dict[Entry, Picture] = {}
        self._tours: dict[str, str] = {}
        self._height = 0
        """Of both paths, as last laid out."""

    @property
    def address(self) -> Address:
        return Address.screen("stop", self.stop.id)

    def appear(self) -> None:
        super().appear()
        keys = (entry.key for entry in self.stop.entries)
        self._pictures, self._tours = {}, self.app.store.history.latest_tours(keys)

    def picture_of(self, entry: Entry) -> Picture:
        """The tour that the player last made there, or else the level as it begins."""
        if entry not in self._pictures and entry.key in self._tours:
            # A damaged row costs only its picture.
            with suppress(KnightmazeError):
                tour = finished_tour(self._tours[entry.key], entry.title, unwatched)
                self._pictures[entry] = tour.picture
        if entry not in self._pictures:
            self._pictures[entry] = first_picture(entry.load())
        return self._pictures[entry]

    def draw(self, kit: Kit) -> None:
        stop, screen = self.stop, Space(kit.canvas.bounds)
        about = tr("Stop {number} of {stops}", number=stop.number, stops=len(stops()))
        heading(kit, self.draw_bar(kit, screen, stop).rest, tr(stop.title), about)
        draw_backdrop(kit.canvas, stop.place, screen.rest, seed=stop.number)
        window = screen.rest.inset(kit.margin, 4).at_most(1400, 1e6)
        with self.scroll.area(kit, window) as space:
            sky = space.top(max((window.height - self._height) / 2, _HEADROOM), 0)
            cards = self._draw_path(kit, space, stop.main, _MAIN_WIDTHS, 14)
            self._draw_sign(kit, space, tr("Side path") if stop.side else tr("Bonus level"))
            cards |= self._draw_path(kit, space, (*stop.side, *stop.bonus), _SIDE_WIDTHS, 5)
            kit.is_stale |= self._height != (height := round(space.rest.y - sky.bottom - _GAP))
            self._height = height
            upcoming = self.progress.next_at(stop)
            self.point_out(kit, (upcoming or stop.main[0]).name, cards[upcoming or stop.main[0]])
            if upcoming:
                card = cards[upcoming]
                kit.bind(Command.PICK, partial(self._open, upcoming))
                kit.canvas.box(card, Ink.ACCENT, theme.CARD_RADIUS, stroke=3)
                x = card.part(0.1, 0.1).x
                draw_traveller(kit.canvas, (x, card.y - 2), 60, card.centre[0] - x)

    def _draw_sign(self, kit: Kit, space: Space, text: str) -> None:
        sign = space.top(28, 32).at_most(kit.canvas.width_of(text, theme.STRONG) + 28, 28)
        kit.surface(sign, radius=14)
        kit.canvas.text(sign, text, theme.STRONG, align="centre")

    def _draw_path(
        self, kit: Kit, space: Space, path: Sequence[Entry], widths: tuple[int, int], road: float
    ) -> dict[Entry, Rect]:
        whole, (least, most) = space.rest, widths
        rows = math.ceil(len(path) / ((whole.width + _GAP) // (least + _GAP)))
        across = math.ceil(len(path) / rows)
        widest = most if rows == 1 else min(most, _WIDEST_IN_ROWS)
        space.rest = whole.at_most(across * (widest + _GAP) - _GAP, whole.height)
        height = card_height(space.rest.columns(across, _GAP)[0].width)
        # Each row runs back the way that the last one came.
        lines = [space.top(height, _GAP).columns(across, _GAP)[:: (-1) ** n] for n in range(rows)]
        cards = dict(zip(path, chain(*lines), strict=False))
        space.rest = space.rest._replace(x=whole.x, width=whole.width)
        won = [bool(self.progress.stars_on(entry)) for entry in path]
        corners = np.array([card.centre for card in cards.values()], np.float32)
        draw_road(kit.canvas, corners, road, [*won[:-1], False].index(False))
        for number, (entry, card) in enumerate(cards.items(), 1):
            if kit.shows(card):
                self._draw_level(kit, entry, card, number)
            kit.add(Control(entry.name, card, partial(self._open, entry), label=tr(entry.title)))
        return cards

    def _draw_level(self, kit: Kit, entry: Entry, card: Rect, number: int) -> None:
        progress, title = self.progress, tr(entry.title)
        if not progress.is_open(entry):
            foot = draw_card(kit, card, entry.name, title, Icon.LOCK)
            lacking = entry.stars_to_open - progress.stars()
            price = trn("{count} more star", "{count} more stars", lacking)
            kit.canvas.label(foot, price, theme.SMALL, Ink.ACCENT_TEXT, "centre")
            return
        foot = draw_card(kit, card, entry.name, title, self.picture_of(entry))
        stars = progress.stars_on(entry)
        draw_result(kit, foot, stars, is_seen=entry.key in progress.seen)
        if entry.role == "main":
            kit.canvas.text(foot.inset(5, 0), str(number), theme.SMALL, Ink.MUTED)
        if entry.is_finale or entry.role == "bonus":
            corner = card.part(0.96, 0.96).x, card.y + 6
            icon = Icon.FLAG if entry.is_finale else Icon.GEM
            draw_waymark(kit.canvas, corner, 26, is_won=bool(stars), icon=icon)

    def _open(self, entry: Entry) -> None:
        if self.progress.is_open(entry):
            play_entry(self.app, entry)
            return
        self.app.say(
            trn(
                "Earn {count} more star to open this bonus level.",
                "Earn {count} more stars to open this bonus level.",
                entry.stars_to_open - self.progress.stars(),
            )
        )
