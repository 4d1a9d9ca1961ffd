"""The first screen: the next level in its place, today's puzzles, and a way to everything else."""

from datetime import date
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from knightmaze.core.work import Pulse
from knightmaze.language import tr, trn
from knightmaze.language.phrases import dotted
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import KINDS, main_kinds, paint
from knightmaze.play.store import Saved, Store
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.widgets import frames
from knightmaze.ui.widgets.control import Action, Control, Tool
from knightmaze.ui.widgets.kit import Kit

if TYPE_CHECKING:
    from knightmaze.campaign.journey import Entry
    from knightmaze.ui.scenes.journey.progress import JourneyProgress

_NAME = "knightmaze"
_CARD_WIDTH, _CARD_HEIGHT, _LOW_CARD_HEIGHT, _LOW_PANEL = 372, 452, 374, 266


class Next(NamedTuple):
    """The one obvious thing to do."""

    verb: str
    title: str
    about: str
    action: Action


def _picture(saved: Saved | None, entry: "Entry", pulse: Pulse) -> Picture:
    from knightmaze.ui.places.level_place import first_picture, level_place

    if not saved:
        return first_picture(entry.load())
    attempt = saved.load(pulse)
    return level_place(attempt.level).of(paint(attempt.position))


def _of_today(store: Store) -> str:
    today = date.today()
    if not (streak := store.streak(today)):
        return tr("Five new ones each day.")
    if done := len(store.dailies(today, today)):
        count = trn("{count}-day streak", "{count}-day streak", streak)
        return dotted([trn("{count:,} done", "{count:,} done", done), count])
    return trn("Keep your {count}-day streak.", "Keep your {count}-day streak.", streak)


def drill_tools(app: App, climb: str, rush: str, mistakes: str) -> list[Tool]:
    """Each with the sentence given for it, unless that is empty."""
    drills = (
        ("climb", tr("Climb"), Icon.PEAK, climb),
        ("rush", tr("Rush"), Icon.BOLT, rush),
        ("mistakes", tr("My mistakes"), Icon.UNDO, mistakes),
    )
    return [
        Tool(name, label, partial(app.go.drill, name), icon=icon, about=about)
        for name, label, icon, about in drills
        if about
    ]


class Menu(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved: Saved | None = None
        self._progress: JourneyProgress | None = None
        self._entry: Entry | None = None
        self._picture: Picture | None = None
        self._painting = self.slot()
        self._today = ""
        self._fresh_on: date | None = None

    def appear(self) -> None:
        saved, self._fresh_on = self.app.store.latest(), None
        # Whoever has finished another level since has moved on. The game waits in the menu.
        self._saved = saved if saved and saved.is_last_played else None

    def update(self, seconds: float) -> bool:
        # Reading the campaign and painting its place wait until the first frame is up.
        stale = self._fresh_on != date.today()
        if stale:
            from knightmaze.campaign.journey import main_path
            from knightmaze.ui.scenes.journey.progress import JourneyProgress

            self.appear()
            self._progress, self._fresh_on = JourneyProgress.of(self.app.store), date.today()
            self._entry, self._today = self._progress.next_entry(), _of_today(self.app.store)
            work = partial(_picture, self._saved, self._entry or main_path()[-1])
            # A save that cannot be read says so when it is opened.
            self._painting.start(work, self._show, lambda _: self._show(None))
        return stale

    def _show(self, picture: Picture | None) -> None:
        self._picture = picture

    def _next(self) -> Next:
        saved, entry = self._saved, self._entry
        if not self._progress:
            return Next(tr("Continue") if saved else tr("Play"), "", "", self._go_on)
        from knightmaze.campaign.journey import kind_name, shown_title
        from knightmaze.ui.scenes.progress.unfinished import name_and_state

        if saved:
            return Next(tr("Continue"), *name_and_state(saved), self._go_on)
        if entry:
            about = dotted([tr(entry.stop.title), kind_name(entry.kind)])
            return Next(tr("Play"), shown_title(entry.title), about, self._go_on)
        return Next(tr("Free play"), tr("Every level is won"), "", self._go_on)

    def _go_on(self) -> None:
        if self._saved:
            self.app.go.resume(self._saved)
        else:
            self._play()

    def _play(self, kind: str = "") -> None:
        self.update(0)
        if self._progress and (entry := self._progress.next_entry(kind)):
            self.app.go.play(entry.load())
        else:
            self.app.go.new_level(KINDS[kind].recipes[-1] if kind else None)

    def _the_rest(self) -> list[Tool]:
        go = self.app.go
        return [
            Tool("unfinished", tr("Unfinished games"), go.unfinished, icon=Icon.PLAY),
            Tool("My levels", tr("My levels"), go.my_levels, icon=Icon.MAP),
            Tool("record", tr("Record"), go.record, icon=Icon.CHART),
            Tool("gallery", tr("Gallery"), go.gallery, icon=Icon.PICTURE),
            Tool("code", tr("Open a code"), go.enter_code, Command.SHARE, Icon.HASH),
            Tool("editor", tr("Draw a level"), go.edit, Command.TOOL_7, Icon.PENCIL),
            Tool("settings", tr("Settings"), go.settings, Command.TOOL_8, Icon.GEAR),
            *[Tool("quit", tr("Quit"), go.quit, Command.QUIT, Icon.POWER)]
            * self.app.host.offers.quitting,
        ]

    def draw(self, kit: Kit) -> None:
        canvas, screen = kit.canvas, Space(kit.canvas.bounds)
        if kit.is_tall:
            bar, panel = screen.top(frames.BAR_HEIGHT, 0), screen.bottom(_LOW_PANEL, 0)
            self._draw_scenery(kit, screen.rest, screen.rest)
            canvas.fill(bar, Ink.PANEL)
            canvas.fill(panel, Ink.PANEL)
            self._draw_name(kit, bar.inset(8, 4))
            self._draw_choices(kit, Space(panel.inset(theme.PAD, 12).at_most(520, _LOW_PANEL)))
        else:
            screen.left(max(screen.rest.width - 800, 0) * 0.1 + 20, 0)
            height = _LOW_CARD_HEIGHT if kit.is_low else _CARD_HEIGHT
            card = screen.left(_CARD_WIDTH, 0).at_most(_CARD_WIDTH, height)
            self._draw_scenery(kit, canvas.bounds, screen.rest)
            kit.surface(card, radius=20)
            space = Space(card.inset(22))
            self._draw_name(kit, space.top(48, 10 if kit.is_low else 2))
            if not kit.is_low:
                tagline = tr("Mazes and knight's tours, with a coach that is never wrong")
                canvas.label(space.top(38, 18), tagline, theme.LABEL, Ink.MUTED)
            self._draw_choices(kit, space)
        kit.offer(*self._the_rest())
        for name, command in zip(main_kinds(), TOOLS[:3], strict=False):
            kit.bind(command, partial(self._play, name))

    def _draw_scenery(self, kit: Kit, whole: Rect, stage: Rect) -> None:
        if picture := self._picture:
            from knightmaze.ui.places.scenery import draw_thumbnail

            room = stage.inset(stage.width * 0.04, stage.height * 0.04).at_most(640, 560)
            board = draw_thumbnail(kit.canvas, picture, room, surround=whole).board.overlap(room)
            about = self._next()
            kit.add(Control("picture", board, about.action, tab_stop=False, label=about.title))

    def _draw_name(self, kit: Kit, rect: Rect) -> None:
        canvas, space = kit.canvas, Space(rect)
        menu = frames.menu_tool(partial(self.app.go.tool_menu, self._the_rest()))
        kit.sign_button(space.right(theme.TOUCH, 0).at_most(theme.TOUCH, theme.TOUCH), menu)
        badge = space.left(rect.height, 10).inset(3 * kit.is_tall)
        canvas.box(badge, Ink.ACCENT, badge.width / 4)
        canvas.icon(Icon.KNIGHT, badge.centre, badge.width * 0.76, Ink.PIECE)
        canvas.text(space.rest, _NAME, theme.TITLE._replace(size=24 if kit.is_tall else 34))

    def _draw_choices(self, kit: Kit, space: Space) -> None:
        canvas, go, step = kit.canvas, self.app.go, self._next()
        gap = 8 if kit.is_for_fingers else 18
        header = Space(space.top(42, 8 if kit.is_for_fingers else 12))
        if stars := self._progress.stars() if self._progress else 0:
            box = header.right(canvas.width_of(str(stars), theme.STRONG) + 34)
            total = Space(box)
            canvas.icon(Icon.STAR, total.left(24, 4).centre, 19, Ink.ACCENT)
            canvas.text(total.rest, str(stars), theme.STRONG)
            label = trn("{count:,} star", "{count:,} stars", stars)
            kit.add(Control("stars", box.inset(-1), go.levels, tab_stop=False, label=label))
        if self._saved and self._progress:
            from knightmaze.ui.scenes.progress.unfinished import discard_tool

            corner = header.right(theme.TOUCH, 2).at_most(theme.TOUCH, 42).inset(0, -1)
            kit.sign_button(corner, discard_tool(self.app, self._saved, "discard"))
        frames.heading(kit, header.rest, step.title, step.about)
        row = Space(space.top(56 if kit.is_tall else 62, gap))
        side = row.right(row.rest.width / 4 - 6, 8)
        name = "Continue" if self._saved else "Play"
        kit.tool(row.rest, Tool(name, step.verb, step.action, Command.PICK, Icon.PLAY), "primary")
        kit.tool(side, Tool("map", tr("Map"), go.levels, Command.TOOL_4, Icon.MAP))
        row = Space(space.top(58 if kit.is_tall else 64, gap))
        watch = Tool("watch", tr("Watch"), go.lessons, Command.TOOL_6, Icon.EYE)
        kit.tool(row.right(side.width, 8), watch)
        today = Tool("daily", tr("Today's puzzles"), go.daily, Command.TOOL_5, Icon.CALENDAR)
        kit.explained(row.rest, today._replace(about=self._today))
        drills = drill_tools(
            self.app,
            tr("Harder and harder tactics, until three misses."),
            tr("As many tactics as you can in three minutes."),
            tr("The moves that lost your own tours, as puzzles."),
        )
        learn = partial(go.tool_menu, drills, tr("Practise"))
        tools = [
            *(
                Tool(name, tr(kind.title), partial(self._play, name), icon=icon)
                for (name, kind), icon in zip(
                    main_kinds().items(), (Icon.EXIT, Icon.KNIGHT), strict=False
                )
            ),
            Tool("free", tr("Free play"), go.new_level, Command.NEW, Icon.PLUS),
            Tool("practise", tr("Practise"), learn, icon=Icon.BOLT),
        ]
        for rect, tool in zip(space.rest.columns(len(tools), 8), tools, strict=True):
            kit.tool(rect, tool, "quiet")
