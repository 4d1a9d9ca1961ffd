"""The whole journey: a landscape for each stop, and one road through them all."""

import math
from functools import partial

from knightmaze.campaign import journey
from knightmaze.campaign.journey import Entry, Stop
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.input.keys import Command
from knightmaze.ui.places.scenery import draw_backdrop
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.journey.cursor import HELP, JourneyCursor, draw_tally
from knightmaze.ui.scenes.journey.progress import play_entry
from knightmaze.ui.scenes.journey.road import draw_road, draw_traveller, draw_waymark, winding
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_LEAST_TILE, _MOST_ACROSS = (222, 156), 5
_GAP, _BEND = 10, 14
_ROAD_UP, _SIDE_UP = 46, 15
"""From the foot of a tile."""
_TURN = (-6, 0.02), (9, 0.2), (12, 0.5), (9, 0.8), (-6, 0.98)
"""Round the end of a row: how far beyond its edge, and what share of the way down to the next."""


class Map(Scene):
    help_text = HELP
    address = Address.screen("map")

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.cursor = JourneyCursor(self)

    def appear(self) -> None:
        self.cursor.refresh()

    def draw(self, kit: Kit) -> None:
        progress, stops = self.cursor.progress, journey.stops()
        space, upcoming = page(kit, tr("The journey"), self.app.back, 1400), progress.next_entry()
        header = Space(space.rest._replace(y=space.rest.y - 54, height=theme.TOUCH).inset(_BEND, 0))
        draw_tally(kit.canvas, header, progress.stars(), progress.most_stars(), theme.HEADING)
        self._draw_buttons(kit, Space(space.bottom(theme.TOUCH, 12).inset(_BEND, 0)), upcoming)
        window = space.rest
        across = min(max(int(window.width // _LEAST_TILE[0]), 1), _MOST_ACROSS)
        rows = math.ceil(len(stops) / across)
        height = max((window.height - 1 + _GAP) / rows - _GAP, _LEAST_TILE[1])
        with self.scroll.area(kit, window) as column:
            column.rest = column.rest.inset(_BEND, 0)
            cells = winding(column, rows * across, across, height, _GAP)
            tiles = dict(zip(stops, cells, strict=False))
            # The last stop takes what is left of its row.
            first, last = sorted((tiles[stops[-1]], cells[-1]))
            tiles[stops[-1]] = first._replace(width=last.right - first.x)
            for stop, tile in tiles.items():
                self._draw_tile(kit, stop, tile)
            self._draw_way(kit, tiles, across, upcoming)
            here = upcoming.stop if upcoming else stops[-1]
            self.cursor.point_out(kit, here.title, tiles[here])

    def _draw_buttons(self, kit: Kit, row: Space, upcoming: Entry | None) -> None:
        mine = row.left(104 if kit.is_tall else 170)
        kit.button(mine, tr("My levels"), self.app.go.my_levels, None, "quiet", name="My levels")
        if upcoming:
            label = tr("Play: {title}", title=tr(upcoming.title))
            play = partial(play_entry, self.app, upcoming)
            rect = row.rest if kit.is_tall else row.right(340)
            kit.button(rect, label, play, Command.PICK, "primary", icon=Icon.PLAY, name="Next")

    def _draw_tile(self, kit: Kit, stop: Stop, tile: Rect) -> None:
        canvas, title, progress = kit.canvas, tr(stop.title), self.cursor.progress
        if kit.shows(tile):
            draw_backdrop(canvas, stop.place, tile, seed=stop.number, radius=theme.CARD_RADIUS)
            is_lit = kit.hovered == stop.title
            canvas.box(tile, Ink.TEXT if is_lit else Ink.BORDER, theme.CARD_RADIUS, 1 + is_lit)
            plate = Space(tile.inset(8)).top(32)
            canvas.box(plate, Ink.PANEL)
            row = Space(plate.inset(9, 0))
            draw_tally(canvas, row, progress.stars(stop), progress.most_stars(stop), theme.SMALL)
            canvas.label(row.rest, title, theme.STRONG)
        kit.add(Control(stop.title, tile, partial(self.app.go.stop, stop), label=title))

    def _draw_way(
        self, kit: Kit, tiles: dict[Stop, Rect], across: int, upcoming: Entry | None
    ) -> None:
        canvas, road = kit.canvas, list[Point]()
        marks: dict[Entry, Point] = {}
        for index, (stop, tile) in enumerate(tiles.items()):
            along = partial(_along, tile, index // across % 2 == 1)
            for n, entry in enumerate(stop.main):
                sway = 5 * math.sin(1.9 * entry.number + n)
                marks[entry] = along((n + 0.85) / (len(stop.main) + 0.7), _ROAD_UP + sway)
                road.append(marks[entry])
            if stop.following and index % across == across - 1:
                drop = tile.height + _GAP
                road += [along(1 + x / tile.width, _ROAD_UP - y * drop) for x, y in _TURN]
            detour = (*stop.side, *stop.bonus)
            spots = [along(0.27 + 0.078 * n, _SIDE_UP) for n in range(len(detour))]
            marks |= dict(zip(detour, spots, strict=True))
            draw_road(canvas, [marks[stop.main[0]], along(0.15, _SIDE_UP), *spots], 3)
        is_on_road = upcoming is not None and upcoming.role == "main"
        walked = road.index(marks[upcoming]) if upcoming and is_on_road else len(road) - 1
        draw_road(canvas, road, 9, walked)
        for entry, point in marks.items():
            if kit.shows(Rect.around(point, 30, 30)):
                self._draw_mark(canvas, entry, point)
        here = upcoming or journey.main_path()[-1]
        (x, y), (first, second, *_) = marks[here], here.stop.main
        draw_traveller(canvas, (x, y - 20), 52, marks[second][0] - marks[first][0])

    def _draw_mark(self, canvas: Canvas, entry: Entry, point: Point) -> None:
        size, icon = (12, None) if entry.role == "main" else (7, None)
        if entry.role == "bonus":
            size, icon = 17, Icon.GEM if self.cursor.progress.is_open(entry) else Icon.LOCK
        elif entry.is_finale:
            size, icon = 22, Icon.FLAG
        draw_waymark(
            canvas, point, size, is_won=bool(self.cursor.progress.stars_on(entry)), icon=icon
        )


def _along(tile: Rect, is_backwards: bool, share: float, up: float) -> Point:
    share = 1 - share if is_backwards else share
    return tile.part(share, share).x, tile.bottom - up
