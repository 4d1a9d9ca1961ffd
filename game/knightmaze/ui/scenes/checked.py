"""The answers in a folder, checked: a row for each file, which opens its position."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from knightmaze.formats.checking import RESULTS, Row
from knightmaze.formats.lines import plain
from knightmaze.language import marked, tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.scene import Scene
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_ROW, _GAP = 50, 4
_SIGNS = {"correct": (Icon.CHECK, Ink.GOOD), "unfinished": (Icon.RING, Ink.MUTED)}


class Checked(Scene):
    help_text = marked(
        "Each file is checked as an answer: a tour, a clue tour or a path drawn in a maze. Choose "
        "a row to open its position. An illegal answer opens just before its first bad move.\n"
        "Files with the same answer are pointed out. That proves nothing: one method often gives "
        "one answer."
    )

    def __init__(self, app: App, rows: Sequence[Row], folder: Path) -> None:
        super().__init__(app)
        self._rows, self._folder = rows, folder
        self._counts = Counter(row.finding.result for row in rows)
        self._only: str | None = None
        self._page = 0

    def draw(self, kit: Kit) -> None:
        title = trn("{count:,} file checked", "{count:,} files checked", len(self._rows))
        space = page(kit, title, self.app.back)
        self._draw_filters(kit, space.top(theme.ROW, 10))
        rows = [row for row in self._rows if self._only in (None, row.finding.result)]
        room = int((space.rest.height + _GAP) // (_ROW + _GAP))
        if len(rows) > room:
            pager = space.bottom(theme.SMALL_ROW, 6).at_most(260, 99)
            room = max(1, int((space.rest.height + _GAP) // (_ROW + _GAP)))
            pages = math.ceil(len(rows) / room)
            self._page %= pages
            shown = tr("{page} of {pages}", page=self._page + 1, pages=pages)
            kit.stepper(pager, tr("Page"), shown, self._turn, name="Page")
        else:
            self._page = 0
        for index, row in enumerate(rows[self._page * room :][:room]):
            self._draw_row(kit, space.top(_ROW, _GAP), f"row {index + 1}", row)

    def _turn(self, by: float) -> None:
        self._page += int(math.copysign(1, by))

    def _draw_filters(self, kit: Kit, rect: Rect) -> None:
        for place, (result, label) in zip(rect.columns(len(RESULTS)), RESULTS.items(), strict=True):
            count, look = self._counts[result], kit.on(result == self._only)
            action = partial(self._filter, result) if count else None
            kit.button(place, tr(label), action, look=look, name=result, key=f"{count:,}")

    def _filter(self, result: str) -> None:
        self._only, self._page = None if result == self._only else result, 0

    def _draw_row(self, kit: Kit, rect: Rect, name: str, row: Row) -> None:
        canvas, finding = kit.canvas, row.finding
        kit.surface(rect, name, radius=8)
        file = plain(row.file)
        kit.add(
            Control(
                name, rect, partial(self._open, row), scroll=lambda by: self._turn(-by), label=file
            )
        )
        icon, ink = _SIGNS.get(finding.result, (Icon.CROSS, Ink.BAD))
        space = Space(rect.inset(12, 4))
        canvas.icon(icon, space.left(18, 10).centre, 16, ink)
        who = Space(space.left(space.rest.width * 0.27, 12))
        canvas.text(who.top(22, 0), file, theme.LABEL)
        canvas.text(who.rest, tr(RESULTS[finding.result]), theme.SMALL, ink)
        reason = finding.question or finding.reason
        if row.sameness:
            canvas.text(space.top(22, 0), reason, theme.LABEL)
            canvas.text(space.rest, plain(row.sameness), theme.SMALL, Ink.MUTED)
        else:
            canvas.paragraph(space.rest.inset(0, 1), reason, theme.LABEL)

    def _open(self, row: Row) -> None:
        finding = row.finding
        if finding.level:
            self.app.go.play(finding.level, is_trial=True, judge=True)
            said = " ".join([finding.reason, *finding.assumed])
            self.app.say(tr("{file}: {sentences}", file=plain(row.file), sentences=said))
        elif finding.question:
            self.app.go.open_file(self._folder / row.file)
        else:
            self.app.go.notice(tr("This file cannot be opened"), finding.reason)
