"""The end of a stop, where the knight crosses its landscape, and of the journey: all seven."""

import math
from functools import partial

from knightmaze.campaign.journey import Stop
from knightmaze.language import tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.picture.places import Place
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.places.looks import LOOKS, next_look
from knightmaze.ui.places.scenery import draw_backdrop
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.cursor import draw_tally
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.journey.road import draw_road, draw_traveller, draw_waymark
from knightmaze.ui.widgets import confetti
from knightmaze.ui.widgets.kit import Kit

_HOP_SECONDS = 0.42
_CARD_WIDTH = 620
_TALL_KNIGHT = 64
_PLACES = Place.GARDEN, Place.POND, Place.KEEP, Place.STUDY, Place.NIGHT, Place.GLACIER, Place.HALL
"""From the first stop's to the last's."""


class Ending(Scene):
    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self.stop, self._progress = stop, JourneyProgress.of(app.store)
        self._hops = len(stop.main if stop.following else _PLACES) - 1
        self._seconds = self._hops * _HOP_SECONDS + confetti.SECONDS
        self._age = 0.0 if app.animates else self._seconds

    @property
    def address(self) -> Address:
        return Address.screen("ending", self.stop.number)

    def update(self, seconds: float) -> bool:
        before, self._age = self._age, min(self._age + seconds, self._seconds)
        if before < self._hops * _HOP_SECONDS <= self._age:
            self.app.sound("win")
        return self._age != before

    def draw(self, kit: Kit) -> None:
        canvas, screen = kit.canvas, kit.canvas.bounds
        space = Space(screen.inset(kit.margin))
        card = space.top(176 if kit.is_tall else 140, 12).at_most(_CARD_WIDTH, screen.height)
        buttons = space.bottom(2 * theme.TOUCH + theme.GAP if kit.is_tall else theme.TOUCH, 12)
        way, count = Space(space.rest).bottom(60), self._hops + 1
        if self.stop.following:
            draw_backdrop(canvas, self.stop.place, screen, seed=self.stop.number)
            spots = [cell.centre for cell in way.at_most(760, 60).columns(count, 0)]
        elif kit.is_tall:
            strips = space.rest.rows(count, 0)
            # The first is low enough for the knight on it to stand clear of the words.
            space.top(_TALL_KNIGHT * 0.75, 0)
            rows = space.rest.rows(count, 0)
            spots = [row.columns(3)[n % 2 * 2].centre for n, row in enumerate(rows)]
        else:
            strips = screen.columns(count, 0)
            spots = [(column.centre[0], way.centre[1]) for column in strips]
        if not self.stop.following:
            for place, strip in zip(_PLACES, strips, strict=True):
                draw_backdrop(canvas, place, strip)
        kit.surface(card, radius=theme.CARD_RADIUS)
        self._draw_words(kit, Space(card.inset(20, 14)))
        marks = [(x, y + 9 * math.sin(2.1 * n)) for n, (x, y) in enumerate(spots)]
        self._draw_crossing(canvas, marks, _TALL_KNIGHT if kit.is_tall else 116)
        self._draw_buttons(kit, Space(buttons.at_most(_CARD_WIDTH, buttons.height)))

    def _draw_crossing(self, canvas: Canvas, marks: list[Point], size: float) -> None:
        """A waymark for each level of the stop or, at the very end, for each place."""
        done, share = divmod(min(self._age / _HOP_SECONDS, self._hops), 1)
        at = int(done)
        draw_road(canvas, marks, 12, at)
        for n, mark in enumerate(marks):
            side, icon = (32, Icon.FLAG) if n == self._hops else (18, None)
            draw_waymark(canvas, mark, side, is_won=n <= at, icon=icon)
        (x, y), (to_x, to_y) = marks[at], marks[min(at + 1, self._hops)]
        lift = size * (0.52 + 1.8 * share * (1 - share))
        centre = x + (to_x - x) * share, y + (to_y - y) * share - lift
        draw_traveller(canvas, centre, size, to_x - x or x - marks[at - 1][0])
        if at == self._hops and not self.stop.following:
            confetti.draw_confetti(canvas, marks[-1], self._age - self._hops * _HOP_SECONDS)

    def _draw_words(self, kit: Kit, space: Space) -> None:
        canvas, progress, stop = kit.canvas, self._progress, self.stop
        row, counted = Space(space.top(36, 4)), stop if stop.following else None
        stars, most = progress.stars(counted), progress.most_stars(counted)
        draw_tally(canvas, row, stars, most, theme.HEADING)
        canvas.label(row.rest, tr(stop.title) if counted else tr("Journey's end"), theme.TITLE)
        foot = space.bottom(34 if kit.is_tall else 20, 4)
        canvas.label(foot, self._reward(), theme.LABEL, Ink.ACCENT_TEXT)
        canvas.label(space.rest, tr(stop.ending), theme.HEADING._replace(bold=False))

    def _reward(self) -> str:
        """What stars have opened here, or will open next."""
        progress, stars = self._progress, self._progress.stars()
        for entry in self.stop.bonus:
            if not progress.is_open(entry):
                return trn(
                    "{count} more star opens the bonus level here.",
                    "{count} more stars open the bonus level here.",
                    entry.stars_to_open - stars,
                )
            if not progress.stars_on(entry):
                return tr("Your stars have opened a bonus level: {title}.", title=tr(entry.title))
        if look := next_look(stars):
            return trn(
                "{count} more star opens a new look for the knight.",
                "{count} more stars open a new look for the knight.",
                LOOKS[look].stars - stars,
            )
        return ""

    def _draw_buttons(self, kit: Kit, space: Space) -> None:
        following = self.stop.following
        # The way on is where the win screen had it, under the same thumb and the same key.
        stay = space.top(theme.TOUCH) if kit.is_tall else space.left(210)
        label = tr("Next: {title}", title=tr(following.title)) if following else tr("See the map")
        on = partial(self._leave, following)
        kit.button(space.rest, label, on, Command.PICK, "primary", name="Onward")
        kit.bind(Command.NEW, on)
        kit.button(stay, tr("Stay and explore"), partial(self._leave, self.stop), Command.BACK)

    def _leave(self, stop: Stop | None) -> None:
        """Back from there leads to the map, and then home."""
        self.app.drop(lambda scene: scene is not self.app.scenes[0])
        self.app.go.levels()
        if stop:
            self.app.go.stop(stop)
