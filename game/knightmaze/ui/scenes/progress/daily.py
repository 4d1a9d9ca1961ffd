"""A day's puzzles, the streak, and a calendar of the days before."""

from collections import Counter
from contextlib import suppress
from datetime import date
from functools import cache, partial
from typing import NamedTuple

from knightmaze.core.level import Level
from knightmaze.core.recipe import grade_name
from knightmaze.core.work import Pulse
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import clock_text, dotted
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import daily
from knightmaze.play.codes import level_key
from knightmaze.play.kinds import KINDS
from knightmaze.play.scoring import Result
from knightmaze.play.store.history import Sort
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.canvas import Align
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.exports import copy_result
from knightmaze.ui.input.keys import TOOLS, Command
from knightmaze.ui.places.level_place import first_picture
from knightmaze.ui.places.things import draw_hero
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.calendar import Calendar, Day
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.level_card import draw_view

_GAP, _ROW, _LINK = 10, 86, 60


class DailyPreview(NamedTuple):
    level: Level
    key: str
    picture: Picture


def _make(day: date, kind: str, pulse: Pulse) -> DailyPreview:
    level = daily.level(day, kind, pulse)
    return DailyPreview(level, level_key(level), first_picture(level))


class Daily(Scene):
    help_text = marked(
        "Each day has five puzzles, the same for everyone. They grow harder from Monday to "
        "Sunday.\n"
        "Finishing any one on its day keeps your streak going. Past days can be played, but mend "
        "no streak.\n"
        "Your first result stands, and the line that you copy gives nothing of the way away."
    )

    def __init__(self, app: App, shown: str = "") -> None:
        """`shown` is a date before today, as ISO 8601 writes it."""
        super().__init__(app)
        today = day = date.today()
        with suppress(ValueError):
            day = min(date.fromisoformat(shown), today)
        self._calendar = Calendar(today, day, self._pick)
        self._seen: set[str] = set()
        # A frame reads the store only for days that no frame has shown since this appeared.
        self._results, self._days = cache(self._read_results), cache(self._read_days)
        self._made: dict[str, DailyPreview] = {}
        self._making = {kind: self.slot() for kind in daily.kinds()}
        self._pick(day)

    @property
    def address(self) -> Address:
        day = self._calendar.chosen
        return Address.screen("daily", date=day != self._calendar.today and day)

    def appear(self) -> None:
        self._seen = self.app.store.seen()
        self._results.cache_clear()
        self._days.cache_clear()
        self.update(0)

    def _read_results(self, first: date, last: date) -> dict[tuple[date, str], Result]:
        store = self.app.store
        return store.dailies(first, last, late=True) | store.dailies(first, last)

    def _read_days(self, first: date, last: date) -> dict[date, Day]:
        done = Counter(day for day, _ in self._results(first, last))
        in_streak = {day for day, _ in self.app.store.dailies(first, last)}
        return {day: Day(count, day in in_streak) for day, count in done.items()}

    def update(self, seconds: float) -> bool:
        if self._calendar.today == date.today():
            return False
        self._calendar = Calendar(date.today(), date.today(), self._pick)
        self._pick(date.today())
        return True

    def _pick(self, day: date) -> None:
        self._calendar.chosen, self._made, self.scroll.offset = day, {}, 0
        for kind, slot in self._making.items():
            slot.start(partial(_make, day, kind), partial(self._made.__setitem__, kind))

    def _play(self, kind: str) -> None:
        making = partial(daily.level, self._calendar.chosen, kind)
        if made := self._made.get(kind):
            self.app.go.play(made.level)
        else:
            self.app.work(tr("Making the level"), making, self.app.go.play)

    def draw(self, kit: Kit) -> None:
        day, kinds = self._calendar.chosen, daily.kinds()
        is_today = day == self._calendar.today
        title = tr("Today's puzzles") if is_today else tr("Puzzles of {date}", date=day.isoformat())
        space = page(kit, day.isoformat() if kit.is_tall and not is_today else title, self.app.back)
        if kit.is_for_fingers:
            # The calendar is below the puzzles, and may be out of sight.
            corner = Space(kit.canvas.bounds.inset(6)._replace(height=theme.TOUCH))
            down = partial(self.scroll.move, (len(kinds) + 1) * (_ROW + 8))
            tool = Tool("calendar", tr("Calendar"), down, icon=Icon.CALENDAR)
            kit.sign_button(corner.right(theme.TOUCH), tool)
            with self.scroll.area(kit, space.rest) as column:
                self._draw_streak(kit, column.top(_ROW, 8))
                for index, rect in enumerate(column.grid(len(kinds), 1, _ROW, 8)):
                    self._draw_card(kit, rect, index)
                self._draw_side(kit, column)
            return
        side = Space(space.right(min(space.rest.width * 0.38, 330), _GAP + 4))
        *cards, last = space.grid(len(kinds) + 1, 3, (space.rest.height - _GAP) / 2, _GAP)
        for index, rect in enumerate(cards):
            self._draw_card(kit, rect, index)
        self._draw_streak(kit, last)
        self._draw_side(kit, side)

    def _draw_side(self, kit: Kit, space: Space) -> None:
        go, links = self.app.go, 2 * (_LINK + _GAP)
        record = Tool("record", tr("Record"), go.record, Command.TOOL_6, Icon.CHART)
        gallery = Tool("gallery", tr("Gallery"), go.gallery, Command.TOOL_7, Icon.PICTURE)
        height = Calendar.height(kit) if kit.is_for_fingers else space.rest.height - links
        self._calendar.draw(kit, space.top(height, _GAP), self._days)
        for tool, about in (
            (record, tr("Your streaks, times and weak spots.")),
            (gallery, tr("The tours that you have made.")),
        ):
            kit.explained(space.top(_LINK, _GAP), tool._replace(about=about))

    def _draw_card(self, kit: Kit, rect: Rect, index: int) -> None:
        canvas, day, kind = kit.canvas, self._calendar.chosen, daily.kinds()[index]
        made, result = self._made.get(kind), self._results(day, day).get((day, kind))
        play = Tool(kind, KINDS[kind].title, partial(self._play, kind), TOOLS[index], Icon.PLAY)
        kit.surface(rect, kind, radius=theme.CARD_RADIUS)
        kit.offer(play)
        kit.add(Control(f"card {kind}", rect, play.action, tab_stop=False, label=play.label))
        space = Space(rect.inset(6))
        if kit.is_for_fingers:
            view, button = space.left(_ROW * 1.2, 12), space.right(48, 2).at_most(44, 44)
            words = Space(space.rest.at_most(space.rest.width, 66 if result else 42))
            foot = Space(Space(words.rest).bottom(22))
        else:
            foot = Space(space.bottom(38, 4).inset(2))
            words, view = Space(space.bottom(40, 6).inset(6, 0)), space.rest
            button = foot.right(34, 2) if result else foot.rest
            foot.left(4, 0)
        self._draw_view(kit, view, kind, is_done=bool(result))
        sort = Sort.of(made.level) if made else Sort.made_by(daily.recipe(day, kind))
        seen = tr("Seen") if made and made.key in self._seen and not result else ""
        canvas.label(words.top(22, 0), play.label, theme.STRONG._replace(size=17))
        about = dotted([grade_name(sort.grade), sort.size, seen])
        canvas.text(words.top(18), about, theme.SMALL, Ink.MUTED)
        if result:
            kit.add(Control(kind, view, play.action, label=play.label))
            kit.stars(foot.left(42, 4).centre, result.stars, 12)
            canvas.label(foot.rest, clock_text(result.seconds), theme.LABEL)
            copy = partial(copy_result, self.app, day, kind)
            share = Tool(f"Copy {kind}", tr("Copy the result"), copy, icon=Icon.SHARE)
            kit.sign_button(button, share, "quiet")
        elif kit.is_for_fingers:
            kit.sign_button(button, play, "primary")
        else:
            kit.tool(button, play._replace(label=tr("Play")), "primary")

    def _draw_view(self, kit: Kit, view: Rect, kind: str, *, is_done: bool) -> None:
        canvas, made = kit.canvas, self._made.get(kind)
        draw_view(kit, view, kind, made.picture if made and kit.shows(view) else None)
        if is_done:
            corner = Space(Space(view.inset(5)).top(22)).left(22).centre
            canvas.icon(Icon.DISC, corner, 22, Ink.ACCENT)
            canvas.icon(Icon.CHECK, corner, 12, canvas.palette.text_on(Ink.ACCENT))

    def _draw_streak(self, kit: Kit, rect: Rect) -> None:
        canvas, today = kit.canvas, self._calendar.today
        streak = self.app.store.streak(today)
        space = Space(rect.inset(8, 4))
        if kit.is_for_fingers:
            hero, size = space.left(_ROW * 1.2 - 4, 14), 64
        else:
            space, size = Space(space.rest.at_most(220, 220)), 84
            hero = space.top(size + 8, 4)
        canvas.icon(Icon.DISC, hero.centre, size + 8, Ink.ACCENT if streak else Ink.RAISED)
        draw_hero(canvas, hero.centre, size * 0.8)
        align: Align = "left" if kit.is_for_fingers else "centre"
        count = trn("{count}-day streak", "{count}-day streak", streak)
        heading = count if streak else tr("Start a streak")
        canvas.label(
            space.top(30 if kit.is_for_fingers else 44, 0), heading, theme.HEADING, align=align
        )
        canvas.paragraph(space.rest, self._advice(streak), theme.LABEL, Ink.MUTED, align)

    def _advice(self, streak: int) -> str:
        day = self._calendar.today
        today = self._days(day, day).get(day, Day())
        if self._calendar.chosen != self._calendar.today:
            return tr("A past day can be played, but mends no streak.")
        if today.done >= len(daily.kinds()):
            return tr("All done. There are new ones tomorrow.")
        if today.is_in_streak:
            return tr("Today is safe. The others are just for fun.")
        if streak:
            return tr("Finish any one today to keep it going.")
        return tr("Finish any one each day. They get harder as the week goes on.")
