"""One tour of the gallery, drawing itself large, and the ways to take it away."""

from functools import partial
from pathlib import Path

from knightmaze.core.figures import figure_of
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.play.store.history import Exhibit
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Space
from knightmaze.ui.exports import export
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.naming import name_and_details
from knightmaze.ui.places.colours import palette_of
from knightmaze.ui.places.scenery import draw_thumbnail
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.progress.finished_tours import FinishedTour, finished_tour, honours
from knightmaze.ui.widgets.control import Tool
from knightmaze.ui.widgets.frames import stage_and_panel
from knightmaze.ui.widgets.kit import Kit, Note

_DRAWING_SECONDS = 2.0


def open_exhibit(app: App, exhibit: Exhibit) -> None:
    making = partial(finished_tour, exhibit.code, exhibit.title)
    app.work(tr("Opening the level"), making, lambda f: app.open(ExhibitPage(app, exhibit, f)))


def revisit(app: App, figure: str) -> None:
    if found := [each for each in app.store.history.exhibits() if each.figure == figure]:
        open_exhibit(app, found[0])
    else:
        app.go.gallery()
        app.say(tr("That figure is not in your gallery."))


class ExhibitPage(Scene):
    def __init__(self, app: App, exhibit: Exhibit, finished: FinishedTour) -> None:
        super().__init__(app)
        self._exhibit, self._finished, self.place = exhibit, finished, finished.picture.place
        figure = figure_of(finished.level.puzzle.replay(finished.log))
        self._honours = honours(exhibit.closed, exhibit.symmetry, bool(figure and figure.joins_up))
        self._drawn = 0.0 if app.animates else 1.0

    @property
    def address(self) -> Address:
        return Address.screen("figure", self._exhibit.figure)

    def update(self, seconds: float) -> bool:
        before, self._drawn = self._drawn, min(self._drawn + seconds / _DRAWING_SECONDS, 1)
        return before < 1

    def draw(self, kit: Kit) -> None:
        (level, log, picture), go, notes = self._finished, self.app.go, self._notes()
        canvas, height = kit.canvas, 34 * len(notes) + 2 * theme.TOUCH + 16
        stage, space = stage_and_panel(
            kit, self.app.back, go.help, *name_and_details(level), low=height, high=height + 120
        )
        draw_thumbnail(canvas, picture, stage.inset(8), surround=canvas.bounds, drawn=self._drawn)
        replay = partial(go.replay, level, log, marked("Review"))
        kit.tool(
            space.bottom(kit.row, 8), Tool("Review", tr("Review"), replay, Command.REVIEW, Icon.EYE)
        )
        self._draw_saving(kit, space)
        kit.notes(space, notes)

    def _notes(self) -> list[Note]:
        exhibit = self._exhibit
        made = (
            marked("Made on {date}, with help.") if exhibit.assisted else marked("Made on {date}.")
        )
        note = Note(tr(made, date=exhibit.made.date().isoformat()), Ink.MUTED, Icon.CALENDAR)
        return [*(each.note for each in self._honours), note]

    def _draw_saving(self, kit: Kit, space: Space) -> None:
        stem = self._finished.level.puzzle.kind
        rects = space.bottom(theme.TOUCH, 8).columns(2, 8)
        for rect, name, key in zip(rects, ("PNG", "SVG"), TOOLS, strict=False):
            save = partial(export, self.app, stem, f".{name.lower()}", self._write)
            label = tr("Save {format}", format=name)
            kit.tool(rect, Tool(name, label, save, key), "primary" if name == "PNG" else "plain")

    def _write(self, path: Path, pulse: Pulse) -> None:
        from knightmaze.formats.write.still import save_still

        level, _, picture = self._finished
        palette = palette_of(self.app.palette.theme, picture.place, "")
        save_still(path, picture, palette, name_and_details(level)[0], pulse)
