"""What the map and a stop's page share: progress, a bar, the road and its traveller."""

from knightmaze.campaign.journey import Stop
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import Scene
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Point, Rect, Space
from knightmaze.ui.draw.steps import Floats
from knightmaze.ui.input.keys import DIRECTIONS
from knightmaze.ui.places.things import draw_hero
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.widgets.frames import BAR_HEIGHT, back_tool
from knightmaze.ui.widgets.kit import Kit

_EARTH = {"dark": ((150, 122, 104), (84, 64, 66)), "light": ((244, 222, 172), (168, 128, 82))}
"""A road's middle and its edge."""


class RoadPage(Scene):
    """Its keys begin at the next level."""

    help_text = marked(
        "The knight stands by your next level. Every level on the road and on its side paths is "
        "open, so a hard one never blocks the rest. Stars open the bonus levels.\n"
        "The first star is for finishing, the second for not being told a move. The third is for "
        "doing without the coach and, in a maze, staying near the shortest way. A level "
        "that the solver finished earns none, and is marked as seen."
    )
    progress = JourneyProgress({}, set())
    _has_moved = True

    def appear(self) -> None:
        before, self.progress = self.progress, JourneyProgress.of(self.app.store)
        if self.progress.earned.keys() != before.earned.keys():
            self.focus, self._has_moved = None, True

    def draw_bar(self, kit: Kit, screen: Space, stop: Stop | None = None) -> Space:
        """With the way back and the stars. Returns the room between them."""
        kit.canvas.fill(bar := screen.top(BAR_HEIGHT, 0), Ink.PANEL)
        row = Space(bar.inset(4))
        kit.sign_button(row.left(theme.TOUCH, 4), back_tool(self.app.back))
        row.right(kit.margin - 4, 0)
        draw_tally(kit.canvas, row, *self.progress.tally(stop), theme.STRONG)
        return row

    def point_out(self, kit: Kit, name: str, rect: Rect) -> None:
        """Bring this control into view after a win, and let the first arrow key go to it."""

        def focus() -> None:
            self.focus = name

        for command in () if self.focus else DIRECTIONS:
            kit.bind(command, focus)
        if self._has_moved:
            self._has_moved = False
            self.scroll.show(rect)


def draw_tally(canvas: Canvas, row: Space, stars: int, most: int, style: theme.Type) -> None:
    """At the end of a row."""
    text = tr("{stars}/{most}", stars=stars, most=most)
    canvas.text(row.right(canvas.width_of(text, style), 3), text, style, Ink.MUTED)
    canvas.icon(Icon.STAR, row.right(style.size).centre, style.size, Ink.ACCENT)


def draw_road(canvas: Canvas, line: Floats, width: float, reached: int) -> None:
    """It is marked as walked, as far as the point with the index `reached`."""
    middle, edge = _EARTH.get(canvas.palette.theme, (Ink.PANEL, Ink.BORDER))
    canvas.strokes(line[:-1], line[1:], width + 3, edge)
    canvas.strokes(line[:-1], line[1:], width, middle)
    canvas.strokes(line[:reached], line[1 : reached + 1], width * 0.3, Ink.ACCENT)


def draw_waymark(
    canvas: Canvas, centre: Point, size: float, *, is_won: bool, icon: Icon | None = None
) -> None:
    """A level: hollow until it is won."""
    disc = Rect.around(centre, size, size)
    canvas.box(disc.inset(-2), Ink.PANEL, size)
    canvas.box(disc, Ink.ACCENT if is_won else Ink.MUTED, size, stroke=0 if is_won else 1.5)
    if icon:
        ink = canvas.palette.text_on(Ink.ACCENT) if is_won else Ink.TEXT
        canvas.icon(icon, centre, size * 0.6, ink)


def draw_traveller(canvas: Canvas, centre: Point, size: float, heading: float) -> None:
    """The knight, facing right if `heading` is above 0."""
    draw_hero(canvas, centre, size, stretch=(-1 if heading > 0 else 1, 1))
