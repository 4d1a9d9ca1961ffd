"""Today's maze and tour, the week so far and the streak."""

from datetime import date, timedelta
from functools import partial

from knightmaze.core.level import Level
from knightmaze.kinds.table import KINDS, paint
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import clock_text
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink
from knightmaze.play import daily
from knightmaze.play.codes import level_key
from knightmaze.play.scoring import Result
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.pictures import draw_preview
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.exports import copy_result
from knightmaze.ui.jobs import Slot
from knightmaze.ui.keys import TOOLS
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_DAYS = (
    marked("Mon"),
    marked("Tue"),
    marked("Wed"),
    marked("Thu"),
    marked("Fri"),
    marked("Sat"),
    marked("Sun"),
)


class Daily(Scene):
    help_text = marked(
        "Each day has one maze and one tour, the same for everyone. They grow harder from Monday "
        "to Sunday.\n"
        "Finishing either yourself keeps your streak going. Your first result stands, and the "
        "line that you copy gives nothing of the way away."
    )

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._today = date.min
        self._results: dict[tuple[date, str], Result] = {}
        self._seen: set[str] = set()
        """The kinds whose puzzle the solver has finished."""
        self._levels: dict[str, tuple[Level, Picture]] = {}
        self._making = {kind: Slot(app.meanwhile) for kind in daily.kinds()}

    def appear(self) -> None:
        self._results = self.app.store.dailies()
        self.update(0)
        self._note_seen()

    def _note_seen(self) -> None:
        seen = self.app.store.seen()
        self._seen = {kind for kind, (level, _) in self._levels.items() if level_key(level) in seen}

    def update(self, seconds: float) -> bool:
        if self._today == date.today():
            return False
        self._today, self._levels = date.today(), {}
        for kind, slot in self._making.items():
            slot.start(partial(daily.level, self._today, kind), self._take)
        return True

    def _take(self, level: Level) -> None:
        self._levels[level.puzzle.kind] = level, paint(level.puzzle.begin())
        self._note_seen()

    def draw(self, kit: Kit) -> None:
        space = page(kit, tr("Daily · {date}", date=self._today), self.app.back)
        self._draw_week(kit, space.bottom(74, 14))
        for index, rect in enumerate(space.rest.columns(len(daily.kinds()), 14)):
            self._draw_card(kit, rect, index)

    def _draw_card(self, kit: Kit, rect: Rect, index: int) -> None:
        canvas, kind = kit.canvas, daily.kinds()[index]
        result, made = self._results.get((self._today, kind)), self._levels.get(kind)
        play = partial(self.app.go.play, made[0]) if made else None
        kit.surface(rect, kind)
        kit.add(Control(kind, rect, play, tab_stop=False))
        space = Space(rect.inset(theme.PAD))
        title, buttons = Space(space.top(26, 10)), space.bottom(36, 12)
        if result:
            time = clock_text(result.seconds)
            time = tr("{time} with help", time=time) if result.assisted else time
            canvas.text(
                title.right(canvas.width_of(time, theme.BODY) + 1), time, theme.BODY, align="right"
            )
            kit.stars(title.right(64).centre, result.stars, 18)
            buttons, right = buttons.columns(2)
            copy = partial(copy_result, self.app, self._today, kind)
            kit.button(right, tr("Copy the result"), copy, TOOLS[2 + index], name=f"Copy {kind}")
        elif kind in self._seen:
            canvas.text(title.right(90), tr("Seen"), theme.BODY, Ink.MUTED, "right")
        canvas.text(title.rest, KINDS[kind].title, theme.HEADING)
        label, look = (tr("Play again"), kit.on(False)) if result else (tr("Play"), "primary")
        kit.button(buttons, label, play, TOOLS[index], look, name=f"Play {kind}")
        canvas.box(space.rest, Ink.BACKGROUND)
        if made:
            draw_preview(canvas, made[1], space.rest.inset(8))
        elif job := self._making[kind].slow:
            kit.progress(space.rest.inset(40), job)

    def _draw_week(self, kit: Kit, rect: Rect) -> None:
        kit.surface(rect)
        canvas, space = kit.canvas, Space(rect.inset(20, 14))
        streak = daily.streak([day for day, _ in self._results], self._today)
        kit.figures(
            space.left(130), [(tr("Streak"), trn("{count:,} day", "{count:,} days", streak))]
        )
        monday = self._today - timedelta(self._today.weekday())
        for index, box in enumerate(space.rest.columns(len(_DAYS))):
            day, column = monday + timedelta(index), Space(box)
            if day == self._today:
                canvas.box(box.inset(0, -5), Ink.ACCENT_TEXT, stroke=1.5)
            canvas.text(column.top(20, 2), tr(_DAYS[index]), theme.LABEL, align="centre")
            marks = column.rest.at_most(44, 99).columns(len(daily.kinds()))
            for mark, kind in zip(marks, daily.kinds(), strict=True):
                done = (day, kind) in self._results
                icon, size, ink = (Icon.CHECK, 15, Ink.GOOD) if done else (Icon.DISC, 7, Ink.FADED)
                canvas.icon(icon, mark.centre, size, ink)

    def close(self) -> None:
        for slot in self._making.values():
            slot.cancel()
