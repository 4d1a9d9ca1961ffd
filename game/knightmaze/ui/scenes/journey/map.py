"""The whole journey: one landscape, and a road that climbs through it to the horizon."""

from functools import partial

from knightmaze.campaign import journey
from knightmaze.campaign.journey import Entry, Stop
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.country import Country, Site, country_for
from knightmaze.ui.scenes.journey.progress import play_entry
from knightmaze.ui.scenes.journey.road import (
    RoadPage,
    draw_road,
    draw_tally,
    draw_traveller,
    draw_waymark,
)
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import BAR_HEIGHT, heading
from knightmaze.ui.widgets.kit import Kit


class Map(RoadPage):
    address = Address.screen("map")

    def draw(self, kit: Kit) -> None:
        screen, upcoming = Space(kit.canvas.bounds), self.progress.next_entry()
        bar = self.draw_bar(kit, screen)
        if kit.is_tall:
            kit.canvas.fill(foot := screen.bottom(BAR_HEIGHT + 8, 0), Ink.PANEL)
            buttons = foot.inset(kit.margin, 8)
        else:
            bar.right(theme.PAD, 0)
            buttons = bar.right(450).at_most(450, kit.row)
        heading(kit, bar.rest, tr("The journey"))
        self._draw_buttons(kit, Space(buttons), upcoming)
        window = screen.rest.inset(8, 0)
        with kit.canvas.clipped(screen.rest), self.scroll.area(kit, window) as column:
            country = country_for(screen.rest)
            self._draw_country(kit, country.at(column.top(country.rect.height, 0).y), upcoming)

    def _draw_buttons(self, kit: Kit, row: Space, upcoming: Entry | None) -> None:
        mine = row.left(104 if kit.is_tall else 130)
        kit.button(mine, tr("My levels"), self.app.go.my_levels, None, "quiet", name="My levels")
        if upcoming:
            label = tr("Play: {title}", title=tr(upcoming.title))
            play = partial(play_entry, self.app, upcoming)
            kit.button(row.rest, label, play, Command.PICK, "primary", icon=Icon.PLAY, name="Next")

    def _draw_country(self, kit: Kit, country: Country, upcoming: Entry | None) -> None:
        canvas, progress, main = kit.canvas, self.progress, journey.main_path()
        reached = main.index(upcoming) if upcoming in main else len(main) - 1
        country.draw_land(canvas)
        draw_road(canvas, country.road, 13, country.marks[reached])
        for entry, index in zip(main, country.marks, strict=True):
            size, icon = (17, Icon.FLAG) if entry.is_finale else (8, None)
            is_won = bool(progress.stars_on(entry))
            draw_waymark(canvas, country.road[index], size, is_won=is_won, icon=icon)
        here = (upcoming or main[-1]).stop
        for stop, site in zip(journey.stops(), country.sites, strict=True):
            self._draw_sign(kit, stop, site, is_here=stop is here)
            if stop is here:
                self.point_out(kit, stop.title, site.plot)
        (before, _), (x, y) = country.road[country.marks[reached] - 1 :][:2]
        draw_traveller(canvas, (x, y - 19), 48, x - before)

    def _draw_sign(self, kit: Kit, stop: Stop, site: Site, *, is_here: bool) -> None:
        canvas, title, progress = kit.canvas, tr(stop.title), self.progress
        style, stars, most = theme.SMALL._replace(bold=True), *progress.tally(stop)
        width = min(canvas.width_of(title, style) + 22, site.plot.width)
        lines = len(canvas.lines_of(title, style, width - 6))
        sign = Rect.around((site.foot[0], site.foot[1] + 43), max(width, 76), 21 + 15 * lines)
        if kit.shows(sign):
            kit.surface(sign, stop.title, radius=theme.RADIUS)
            if is_here:
                canvas.box(sign, Ink.ACCENT, stroke=2)
            tally = (name := Space(sign.inset(3))).bottom(15, 0)
            canvas.label(name.rest, title, style, align="centre")
            draw_tally(
                canvas, Space(tally.at_most(46 + 6 * (stars > 9), 15)), stars, most, theme.SMALL
            )
        about = tr("Stop {number} of {stops}", number=stop.number, stops=len(journey.stops()))
        go = partial(self.app.go.stop, stop)
        kit.add(Control(stop.title, site.plot, go, label=title, value=about))
