"""What the map and a stop's page share: progress, a bar, and keys that begin at the next level."""

from knightmaze.campaign.journey import Stop
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import Scene
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import DIRECTIONS
from knightmaze.ui.scenes.journey.progress import JourneyProgress
from knightmaze.ui.widgets.frames import BAR_HEIGHT, back_tool
from knightmaze.ui.widgets.kit import Kit

HELP = marked(
    "The knight stands by your next level. Every level on the road and on its side paths is "
    "open, so a hard one never blocks the rest. Stars open the bonus levels.\n"
    "The first star is for finishing, the second for not being told a move. The third is for "
    "doing without the coach and, in a maze, staying near the shortest way. A level "
    "that the solver finished earns none, and is marked as seen."
)


class JourneyCursor:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self.progress = JourneyProgress({}, set())
        self._has_moved = True

    def refresh(self) -> None:
        before, self.progress = self.progress, JourneyProgress.of(self._scene.app.store)
        if self.progress.earned.keys() != before.earned.keys():
            self._scene.focus, self._has_moved = None, True

    def draw_bar(self, kit: Kit, screen: Space, stop: Stop | None = None) -> Space:
        """With the way back and the stars. Returns the room between them."""
        kit.canvas.fill(bar := screen.top(BAR_HEIGHT, 0), Ink.PANEL)
        row = Space(bar.inset(4))
        kit.sign_button(row.left(theme.TOUCH, 4), back_tool(self._scene.app.back))
        row.right(kit.margin - 4, 0)
        draw_tally(kit.canvas, row, *self.progress.tally(stop), theme.STRONG)
        return row

    def point_out(self, kit: Kit, name: str, rect: Rect) -> None:
        """Bring this control into view after a win, and let the first arrow key go to it."""

        def focus() -> None:
            self._scene.focus = name

        for command in () if self._scene.focus else DIRECTIONS:
            kit.bind(command, focus)
        if self._has_moved:
            self._has_moved = False
            self._scene.scroll.show(rect)


def draw_tally(canvas: Canvas, row: Space, stars: int, most: int, style: theme.Type) -> None:
    """At the end of a row."""
    text = tr("{stars}/{most}", stars=stars, most=most)
    canvas.text(row.right(canvas.width_of(text, style), 3), text, style, Ink.MUTED)
    canvas.icon(Icon.STAR, row.right(style.size).centre, style.size, Ink.ACCENT)
