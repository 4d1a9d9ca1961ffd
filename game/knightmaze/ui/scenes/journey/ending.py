"""The end of a stop, or of the journey: all that the player made there, as one picture."""

from functools import partial

from knightmaze.campaign import journey
from knightmaze.campaign.journey import Stop
from knightmaze.core.work import Pulse
from knightmaze.language import tr, trn
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.exports import export
from knightmaze.ui.input.keys import Command
from knightmaze.ui.places.looks import LOOKS, next_look
from knightmaze.ui.places.scenery import draw_backdrop
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.scenes.journey.quilt import Patch, Quilt, patch_of
from knightmaze.ui.scenes.journey.road import draw_tally
from knightmaze.ui.widgets.kit import Kit

_SEWING_SECONDS = 3.0
_PANEL_WIDTH, _WORDS_HEIGHT = 300, 150


class Ending(Scene):
    def __init__(self, app: App, stop: Stop) -> None:
        super().__init__(app)
        self.stop, self._progress = stop, JourneyProgress.of(app.store)
        self._counted = stop if stop.following else None
        self.patches: list[Patch] = []
        self._sewn = 0.0 if app.animates else 1.0
        entries = self._counted.entries if self._counted else journey.entries()
        won = list(filter(self._progress.stars_on, entries))
        # The furthest level won on the main path comes last, to be the large patch.
        self._won = sorted(won, key=[entry for entry in won if entry.role == "main"][-1:].count)
        self.slot().start(self._cut, self._show)

    @property
    def address(self) -> Address:
        return Address.screen("ending", self.stop.id)

    def _cut(self, pulse: Pulse) -> list[Patch]:
        return [patch_of(entry, self.app.store, pulse) for entry in self._won]

    def _show(self, patches: list[Patch]) -> None:
        self.patches = patches
        if patches:
            self.spoken = trn(
                "A quilt of your ways through {count} level. The large patch is {title}.",
                "A quilt of your ways through {count} levels. The large patch is {title}.",
                len(patches),
                title=tr(self._won[-1].title),
            )

    def update(self, seconds: float) -> bool:
        if not self.patches or self._sewn == 1:
            return False
        self._sewn = min(self._sewn + seconds / _SEWING_SECONDS, 1)
        if self._sewn == 1:
            self.app.sound("win")
        return True

    @property
    def _title(self) -> str:
        return tr(self.stop.title) if self._counted else tr("Journey's end")

    def draw(self, kit: Kit) -> None:
        canvas, space = kit.canvas, Space(kit.canvas.bounds.inset(theme.EDGE))
        draw_backdrop(canvas, self.stop.place, canvas.bounds, seed=self.stop.id)
        if kit.is_tall:
            card = space.top(_WORDS_HEIGHT + 28, theme.EDGE).at_most(620, space.rest.height)
            buttons = space.bottom(2 * theme.TOUCH + theme.GAP, theme.EDGE).at_most(620, 200)
            words = Space(card.inset(theme.PAD))
        else:
            card = space.right(_PANEL_WIDTH, theme.EDGE).at_most(_PANEL_WIDTH, 366)
            words = Space(card.inset(theme.PAD))
            buttons = words.bottom(2 * theme.TOUCH + theme.GAP)
        kit.surface(card, radius=theme.CARD_RADIUS)
        self._draw_words(kit, words)
        room = space.rest.inset(0 if kit.is_for_fingers else 20)
        if quilt := Quilt.fitting(self.patches, room) if self.patches else None:
            quilt.draw(canvas, room, self._sewn)
        self._draw_buttons(kit, buttons, quilt)

    def _draw_words(self, kit: Kit, space: Space) -> None:
        canvas, row = kit.canvas, Space(space.top(36, 4))
        draw_tally(canvas, row, *self._progress.tally(self._counted), theme.STRONG)
        canvas.label(row.rest, self._title, theme.HEADING._replace(size=22))
        canvas.label(space.bottom(36, 4), self._reward(), theme.LABEL, Ink.ACCENT_TEXT)
        canvas.label(space.rest, tr(self.stop.ending), theme.HEADING._replace(size=17, bold=False))

    def _reward(self) -> str:
        """What stars have opened here, or will open next."""
        progress, stars = self._progress, self._progress.stars()
        if not progress.stars(self._counted):
            return tr("Win a level here, and its way is sewn into a picture.")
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

    def _draw_buttons(self, kit: Kit, rect: Rect, quilt: Quilt | None) -> None:
        following, (upper, lower) = self._progress.stop_after(self.stop), rect.rows(2)
        stay, keep = upper.columns(2)
        save = partial(self._save, quilt) if quilt else None
        kit.button(keep, tr("Save the picture"), save, name="Save")
        # The way on is where the win screen had it, under the same thumb and the same key.
        label = tr("Next: {title}", title=tr(following.title)) if following else tr("See the map")
        on = partial(self._leave, following)
        kit.button(lower, label, on, Command.PICK, "primary", name="Onward")
        kit.bind(Command.NEW, on)
        kit.button(
            stay, tr("Stay and explore"), back := partial(self._leave, self.stop), name="back"
        )
        kit.bind(Command.BACK, back)

    def _save(self, quilt: Quilt) -> None:
        export(self.app, "journey", ".png", partial(quilt.save, self._title))

    def _leave(self, stop: Stop | None) -> None:
        """Back from there leads to the map, and then home."""
        self.app.drop(lambda scene: scene is not self.app.scenes[0])
        self.app.go.levels()
        if stop:
            self.app.go.stop(stop)
