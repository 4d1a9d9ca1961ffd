"""The tours that the player has finished, hung as figures."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from knightmaze.language import marked, tr
from knightmaze.language.phrases import dotted, numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import codes
from knightmaze.play.store.history import Exhibit
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.routing.address import Address
from knightmaze.ui.scenes.progress.exhibit import open_exhibit
from knightmaze.ui.scenes.progress.finished_tours import finished_tour, honours
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.level_card import draw_view

_LEAST_CARD, _WIDE_CARD, _GAP, _FOOT = 156, 176, 12, 30
_AT_A_TIME = 60
_EXAMPLE = "board1-6x6-at-a1-dsutb2fzwbddxacr5pbfgq-zfnnhp"


class Wall(NamedTuple):
    label: str
    icon: Icon
    takes: Callable[[Exhibit], object]
    invitation: str
    board: str
    """The code of one on which to earn a place on it."""


_WALLS = {
    "all": Wall(
        marked("All"),
        Icon.PICTURE,
        lambda exhibit: True,
        marked("Every tour draws a figure, like this one. Finish one, and it is hung here."),
        "board1-5x5-sa1-spxpfd",
    ),
    "closed": Wall(
        marked("Closed"),
        Icon.RING,
        lambda exhibit: exhibit.closed,
        marked("A closed tour ends a jump from its start, so its line has no end, like this one."),
        "board1-6x6-closed-snldhl",
    ),
    "symmetric": Wall(
        marked("Symmetric"),
        Icon.GEM,
        lambda exhibit: exhibit.symmetry,
        marked("A symmetric tour is the same when turned or mirrored, like this one."),
        "board1-6x6-closed-snldhl",
    ),
}


class Gallery(Scene):
    help_text = marked(
        "Each tour and clue tour that you finish is hung here, once for each figure.\n"
        "A ring marks a closed tour, and a gem a symmetric one. Open one to save it as a picture."
    )

    def __init__(self, app: App, wall: str = "") -> None:
        super().__init__(app)
        self._hung: dict[str, list[Exhibit]] = {}
        self._most = _AT_A_TIME
        self._wall = wall if wall in _WALLS else "all"
        self._pictures: dict[str, Picture | Icon | None] = {}
        """By code: None until it is ready, and a cross if it cannot be read."""

    @property
    def address(self) -> Address:
        return Address.screen("gallery", wall=self._wall != "all" and self._wall)

    def appear(self) -> None:
        exhibits = self.app.store.history.exhibits()
        self._hung = {name: list(filter(wall.takes, exhibits)) for name, wall in _WALLS.items()}

    def _picture(self, code: str, title: str = "") -> Picture | Icon | None:
        """Only those that come into view are made ready."""
        if code not in self._pictures:
            keep, making = (
                partial(self._pictures.__setitem__, code),
                partial(finished_tour, code, title),
            )
            keep(None)
            self.slot().start(making, lambda tour: keep(tour.picture), lambda _: keep(Icon.CROSS))
        return self._pictures[code]

    def _choose(self, wall: str) -> None:
        self._wall, self.scroll.offset = wall, 0

    def draw(self, kit: Kit) -> None:
        space, hung = page(kit, tr("Gallery"), self.app.back), self._hung
        if hung["all"]:
            row = Space(space.top(kit.row, _GAP + 2))
            tabs = row.left(min(row.rest.width, 520)).columns(len(_WALLS))
            for rect, (name, wall), key in zip(tabs, _WALLS.items(), TOOLS, strict=False):
                label = dotted([tr(wall.label), numeral(len(hung[name]))])
                tool = Tool(
                    name, label, partial(self._choose, name), key, wall.icon, name == self._wall
                )
                # A key's digit would read as a second count.
                kit.tool(rect, tool._replace(command=None), "quiet")
                kit.offer(tool)
        if shown := hung[self._wall]:
            self._draw_wall(kit, space.rest, shown)
        else:
            self._draw_invitation(kit, space.rest, _WALLS[self._wall])

    def _draw_wall(self, kit: Kit, window: Rect, hung: list[Exhibit]) -> None:
        shown = hung[: self._most]
        across = int(window.width // (_LEAST_CARD if kit.is_tall else _WIDE_CARD))
        across = min(across, max(len(shown), 2 if kit.is_tall else 4), 5)
        height = window.columns(across, _GAP)[0].width + _FOOT
        with self.scroll.area(kit, window) as space:
            cells = space.grid(len(shown), across, height, _GAP)
            for number, (cell, exhibit) in enumerate(zip(cells, shown, strict=True), 1):
                name, date = f"Figure {number}", exhibit.made.date().isoformat()
                if kit.shows(cell):
                    self._draw_card(kit, cell, name, exhibit)
                label = dotted(
                    [date, *(tr(each.name) for each in honours(exhibit.closed, exhibit.symmetry))]
                )
                kit.add(Control(name, cell, partial(open_exhibit, self.app, exhibit), label=label))
            if len(hung) > len(shown):
                kit.button(space.top(kit.row), tr("Show more"), self._show_more, name="more")

    def _show_more(self) -> None:
        self._most += _AT_A_TIME

    def _draw_card(self, kit: Kit, rect: Rect, name: str, exhibit: Exhibit) -> None:
        canvas, space = kit.canvas, Space(rect.inset(6))
        kit.surface(rect, name, radius=theme.CARD_RADIUS)
        if exhibit.symmetry:
            canvas.box(rect, Ink.ACCENT, theme.CARD_RADIUS, stroke=2)
        foot = Space(space.bottom(_FOOT - 4, 4).inset(6, 0))
        for honour in honours(exhibit.closed, exhibit.symmetry):
            canvas.icon(honour.icon, foot.right(18, 4).centre, 17, Ink.ACCENT_TEXT)
        canvas.text(foot.rest, exhibit.made.date().isoformat(), theme.SMALL, Ink.MUTED)
        draw_view(kit, space.rest, name, self._picture(exhibit.code, exhibit.title))

    def _draw_invitation(self, kit: Kit, room: Rect, wall: Wall) -> None:
        side = min(room.width, room.height - 150, 420)
        space = Space(room.at_most(max(side, 330), side + 150))
        rect = space.top(side, 12).at_most(side, side)
        kit.surface(rect, radius=theme.CARD_RADIUS)
        draw_view(kit, rect.inset(8), "", self._picture(_EXAMPLE))
        kit.canvas.label(space.top(62, 12), tr(wall.invitation), theme.BODY, align="centre")
        play = partial(self._try, wall.board)
        tool = Tool("Play", tr("Make one"), play, Command.PICK, Icon.PLAY)
        kit.tool(space.top(48).at_most(260, 48), tool, "primary")

    def _try(self, code: str) -> None:
        self.app.go.play(codes.decode(code))
