"""A month of dailies: which days were played, and a way to each."""

from calendar import monthrange
from collections.abc import Callable, Mapping
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

from knightmaze.language import marked, tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.canvas import Canvas, Paint
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.kit import Kit

# Not strftime: it follows the machine's locale.
_DAYS = (
    marked("Mon"), marked("Tue"), marked("Wed"), marked("Thu"), marked("Fri"), marked("Sat"),
    marked("Sun"),
)  # fmt: skip
_MONTHS = (
    marked("January {year}"), marked("February {year}"), marked("March {year}"),
    marked("April {year}"), marked("May {year}"), marked("June {year}"), marked("July {year}"),
    marked("August {year}"), marked("September {year}"), marked("October {year}"),
    marked("November {year}"), marked("December {year}"),
)  # fmt: skip
_WEEKS, _PAD, _NAMES, _LEGEND, _PIP = 6, 8, 20, 34, 5.5


class Day(NamedTuple):
    done: int = 0
    is_in_streak: bool = False


Days = Callable[[date, date], Mapping[date, Day]]


class Calendar:
    def __init__(self, today: date, chosen: date, pick: Callable[[date], object]) -> None:
        self.today, self.chosen = today, chosen
        self._month, self._pick = chosen.replace(day=1), pick

    @staticmethod
    def height(kit: Kit) -> float:
        return 2 * _PAD + kit.row + _NAMES + _WEEKS * theme.TOUCH + _LEGEND

    def draw(self, kit: Kit, rect: Rect, days_between: Days) -> None:
        canvas, month, space = kit.canvas, self._month, Space(rect.inset(_PAD))
        kit.surface(rect, radius=theme.CARD_RADIUS)
        self._draw_heading(kit, Space(space.top(kit.row, 0)))
        for box, name in zip(space.top(_NAMES, 0).columns(7, 0), _DAYS, strict=True):
            canvas.label(box, tr(name), theme.KEY._replace(bold=False), Ink.MUTED, "centre")
        legend = (tr("On the day"), True), (tr("Played late"), False)
        for box, (name, is_in_streak) in zip(
            space.bottom(_LEGEND, 0).inset(8, 0).columns(2), legend, strict=True
        ):
            key = Space(box)
            _draw_mark(canvas, key.left(16).at_most(16, 16), Day(1, is_in_streak))
            canvas.label(key.rest, name, theme.SMALL, Ink.MUTED)
        first, length = monthrange(month.year, month.month)
        days = days_between(month, month.replace(day=length))
        weeks = -(-(first + length) // 7)
        cells = space.grid(first + length, 7, space.rest.height / weeks, 0)
        for number, cell in enumerate(cells[first:], 1):
            day = month.replace(day=number)
            self._draw_day(kit, cell, day, days.get(day, Day()))

    def _draw_heading(self, kit: Kit, row: Space) -> None:
        month = self._month
        earlier = partial(self._turn, -1) if month > date.min else None
        later = partial(self._turn, 31) if month < self.today.replace(day=1) else None
        kit.sign_button(
            row.left(kit.row), Tool("earlier", tr("Earlier month"), earlier, icon=Icon.LEFT)
        )
        kit.sign_button(
            row.right(kit.row), Tool("later", tr("Later month"), later, icon=Icon.RIGHT)
        )
        name = tr(_MONTHS[month.month - 1], year=month.year)
        kit.canvas.label(row.rest, name, theme.STRONG, align="centre")

    def _turn(self, days: int) -> None:
        self._month = (self._month + timedelta(days)).replace(day=1)

    def _draw_day(self, kit: Kit, cell: Rect, day: date, played: Day) -> None:
        canvas, name = kit.canvas, day.isoformat()
        side = min(cell.width, cell.height, 46) - 6
        tile = cell.at_most(side, side)
        if day > self.today:
            canvas.text(tile, str(day.day), theme.SMALL, Ink.MUTED, "centre")
            return
        canvas.box(tile, kit.lit(name, Ink.RAISED))
        ink = _draw_mark(canvas, tile, played)
        if day == self.chosen:
            canvas.box(tile.inset(-3), Ink.ACCENT_TEXT, theme.RADIUS + 3, stroke=2)
        space = Space(tile)
        pips = space.bottom(9, -4).at_most(_PIP * played.done, 9) if played.done else None
        style = theme.LABEL._replace(bold=day == self.today or bool(pips))
        canvas.text(space.rest, str(day.day), style, ink, "centre")
        for pip in pips.columns(played.done, 0) if pips else ():
            canvas.icon(Icon.DISC, (pip.centre[0], pip.y + 2), 4, ink)
        done = trn("{count:,} puzzle done", "{count:,} puzzles done", played.done)
        kit.add(Control(name, cell, partial(self._pick, day), label=name, value=done))


def _draw_mark(canvas: Canvas, tile: Rect, day: Day) -> Paint:
    """Solid or hollow. Returns what to write on it in."""
    radius = min(theme.RADIUS, tile.width / 3.5)
    if day.is_in_streak:
        canvas.box(tile, Ink.ACCENT, radius)
        return canvas.palette.text_on(Ink.ACCENT)
    if day.done:
        canvas.box(tile, Ink.TEXT, radius, stroke=1.5)
    return Ink.TEXT
