"""The first screen. One click on a card starts the next level of that kind."""

from functools import cache, partial
from itertools import chain, repeat
from typing import TYPE_CHECKING

from knightmaze.core.grid import Grid
from knightmaze.kinds.table import KINDS, MAIN_KINDS, Kind, paint, solve
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.store import Saved
from knightmaze.ui import theme
from knightmaze.ui.draw.pictures import draw_fitted
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.keys import TOOLS, Command
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.buttons import Look
from knightmaze.ui.widgets.control import Action, Control
from knightmaze.ui.widgets.kit import Kit

if TYPE_CHECKING:
    from knightmaze.ui.app import App
    from knightmaze.ui.standing import Standing

_SHOWCASE_GRID, _SHOWCASE_SEED = Grid(7, 7), "welcome"

# Declared, because what mypy infers for a mix of callables varies from run to run.
Button = tuple[str, Action, Command]


@cache
def _showcase(kind: Kind) -> Picture:
    """A game of that kind, part played."""
    puzzle = kind.recipes[0](_SHOWCASE_GRID, _SHOWCASE_SEED).build()
    path = solve(puzzle).path
    return paint(puzzle.replay(path[: min(len(path) * 2 // 3, 14)]))


class Menu(Scene):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._saved: Saved | None = None
        self._standing: Standing | None = None
        self._is_stale = True

    def appear(self) -> None:
        self._saved, self._is_stale = self.app.store.latest(), True

    def update(self, seconds: float) -> bool:
        # Reading the campaign waits until the first frame is up.
        stale, self._is_stale = self._is_stale, False
        if stale:
            from knightmaze.ui.standing import Standing

            self._saved, self._standing = self.app.store.latest(), Standing.of(self.app.store)
        return stale

    def draw(self, kit: Kit) -> None:
        go, canvas = self.app.go, kit.canvas
        space = Space(canvas.bounds.inset(theme.MARGIN, 22).at_most(1040, 700))
        self._draw_title(kit, space.top(74, 16))
        footer, places = space.bottom(theme.SMALL_ROW, 12), space.bottom(42, 16)
        if self._saved:
            self._draw_continue(kit, space.top(42, 14), self._saved)
        else:
            kit.bind(Command.PICK, partial(self._play, next(iter(KINDS))))
        keys = chain(TOOLS[:3], repeat(None))
        cards = zip(space.rest.columns(len(MAIN_KINDS), 14), MAIN_KINDS.items(), keys, strict=False)
        for rect, (name, kind), command in cards:
            self._draw_card(kit, rect, name, kind, command)
        buttons: tuple[Button, ...] = (
            ("All levels", go.levels, Command.TOOL_4),
            ("Daily", go.daily, Command.TOOL_5),
            ("Watch", go.lessons, Command.TOOL_6),
            ("Editor", go.edit, Command.TOOL_7),
            ("New level", go.new_level, Command.NEW),
        )
        for rect, button in zip(places.columns(len(buttons), 10), buttons, strict=True):
            kit.button(rect, *button)
        buttons_below: tuple[Button, ...] = (
            ("Open a code", go.enter_code, Command.SHARE),
            ("Settings", go.settings, Command.TOOL_8),
            ("Help", go.help, Command.HELP),
            ("Quit", go.quit, Command.QUIT),
        )
        for rect, other in zip(footer.at_most(560, 99).columns(4, 10), buttons_below, strict=True):
            kit.button(rect, *other, "quiet")

    def _draw_title(self, kit: Kit, rect: Rect) -> None:
        canvas, tagline = kit.canvas, "Mazes and knight's tours, with a coach that is never wrong"
        space = Space(rect.at_most(canvas.width_of(tagline, theme.BODY) + 90, 70))
        badge = space.left(70, 18)
        canvas.box(badge, Ink.ACCENT, 16)
        canvas.icon(Icon.KNIGHT, badge.centre, 54, Ink.PIECE)
        canvas.text(space.top(46, 2), "knightmaze", theme.HERO)
        canvas.text(space.rest, tagline, theme.BODY, Ink.MUTED)

    def _draw_continue(self, kit: Kit, rect: Rect, saved: Saved) -> None:
        name = saved.title[:40] or f"{KINDS[saved.kind].title} {saved.size}"
        label = f"Continue: {name}" + f"  ·  {clock_text(saved.seconds)}" * (saved.seconds >= 1)
        resume = partial(self.app.go.resume, saved.load)
        kit.button(rect, label, resume, Command.PICK, "primary", icon=Icon.PLAY, name="Continue")

    def _draw_card(
        self, kit: Kit, rect: Rect, name: str, kind: Kind, command: Command | None
    ) -> None:
        canvas, standing, play = kit.canvas, self._standing, partial(self._play, name)
        kit.surface(rect, name)
        kit.add(Control(name, rect, play, tab_stop=False, label=kind.title))
        space = Space(rect.inset(theme.PAD))
        left, right = space.bottom(theme.ROW + 2, 10).columns(2)
        look: Look = "plain" if self._saved else "primary"
        kit.button(left, "Play", play, command, look, name=f"Play {name}")
        free = partial(self.app.go.new_level, kind.recipes[0])
        kit.button(right, "Free play", free, look="quiet", name=f"Free {name}")
        about, title = space.bottom(18, 2), Space(space.bottom(24, 10))
        if standing and (entry := standing.next_entry(name)):
            canvas.text(about, entry.title, theme.SMALL, Ink.MUTED)
        canvas.text(title.rest, kind.title, theme.HEADING)
        draw_fitted(canvas, _showcase(kind), space.rest)

    def _play(self, kind: str) -> None:
        self.update(0)
        if self._standing and (entry := self._standing.next_entry(kind)):
            self.app.go.play(entry.load())
        else:
            self.app.go.new_level(KINDS[kind].recipes[-1])
