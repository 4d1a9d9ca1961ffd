"""The answers in a folder, checked: a row for each file, which opens its position."""

import json
import os
from collections import Counter
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from knightmaze.formats.checking import RESULTS, Row, check
from knightmaze.formats.lines import plain
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import numeral
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.app import App, Scene
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.routing.address import Address
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.frames import page
from knightmaze.ui.widgets.kit import Kit

_ROW, _TALL_ROW, _GAP = 56, 100, 4
_SIGNS = {"correct": (Icon.CHECK, Ink.GOOD), "unfinished": (Icon.RING, Ink.MUTED)}


def show(app: App, paths: Sequence[str], folder: Path) -> None:
    checking = partial(check, paths, named_from=folder)
    app.work(
        tr("Checking the answers"),
        checking,
        lambda rows: app.open(Checked(app, rows, paths, folder)),
    )


def revisit(app: App, address: Address) -> None:
    """Other people's files are not stored, so in a browser they last only as long as the page."""
    paths = json.loads(address.fields.get("_paths", "[]"))
    if paths and all(map(os.path.lexists, paths)):
        show(app, paths, Path(address.fields["_folder"]))
    else:
        app.go.enter_code("", tr("The files that were checked are not kept: open them again."))


class Checked(Scene):
    help_text = marked(
        "Each file is checked as an answer: a tour, a clue tour or a path drawn in a maze. Choose "
        "a row to open its position. An illegal answer opens just before its first bad move.\n"
        "Files with the same answer are pointed out. That proves nothing: one method often gives "
        "one answer."
    )

    def __init__(self, app: App, rows: list[Row], paths: Sequence[str], folder: Path) -> None:
        super().__init__(app)
        self._address = Address.screen("checked", _paths=json.dumps([*paths]), _folder=folder)
        self._paths, self._folder, self._rewording = paths, folder, self.slot()
        self._only: str | None = None
        self._take(rows)

    @property
    def address(self) -> Address:
        return self._address

    def _take(self, rows: list[Row]) -> None:
        self._rows, self._counts = rows, Counter(row.finding.result for row in rows)
        if self._only not in self._counts:
            self._only = None

    def reword(self) -> None:
        """A verdict is worded as its file is read, so the files are read again."""
        self._rewording.start(partial(check, self._paths, named_from=self._folder), self._take)

    def draw(self, kit: Kit) -> None:
        title = trn("{count:,} file checked", "{count:,} files checked", len(self._rows))
        space = page(kit, title, self.app.back)
        self._draw_filters(kit, space)
        rows = [row for row in self._rows if self._only in (None, row.finding.result)]
        with self.scroll.area(kit, space.rest) as column:
            for index, row in enumerate(rows):
                rect = column.top(_TALL_ROW if kit.is_tall else _ROW, _GAP)
                name = f"row {index + 1}"
                if kit.shows(rect):
                    self._draw_row(kit, rect, name, row)
                kit.add(Control(name, rect, partial(self._open, row), label=plain(row.file)))

    def _draw_filters(self, kit: Kit, space: Space) -> None:
        places = space.grid(len(RESULTS), 3 if kit.is_tall else len(RESULTS), theme.TOUCH)
        space.top(4, 0)
        for place, (result, label) in zip(places, RESULTS.items(), strict=True):
            count, look = self._counts[result], kit.on(result == self._only)
            action = partial(self._filter, result) if count else None
            label = tr("{name}: {value}", name=tr(label), value=numeral(count))
            kit.button(place, label, action, look=look, name=result)

    def _filter(self, result: str) -> None:
        self._only, self.scroll.offset = None if result == self._only else result, 0

    def _draw_row(self, kit: Kit, rect: Rect, name: str, row: Row) -> None:
        canvas, finding = kit.canvas, row.finding
        kit.surface(rect, name, radius=8)
        icon, ink = _SIGNS.get(finding.result, (Icon.CROSS, Ink.BAD))
        space = Space(rect.inset(12, 4))
        canvas.icon(icon, space.left(18, 10).centre, 16, ink)
        who = (
            space.top(22, 0).columns(2)
            if kit.is_tall
            else space.left(space.rest.width * 0.27, 12).rows(2, 0)
        )
        canvas.text(who[0], plain(row.file), theme.LABEL)
        canvas.text(who[1], tr(RESULTS[finding.result]), theme.SMALL, ink)
        if row.sameness:
            canvas.label(
                space.bottom(30 if kit.is_tall else 18, 0),
                plain(row.sameness),
                theme.SMALL,
                Ink.MUTED,
            )
        canvas.label(space.rest, finding.question or finding.reason, theme.LABEL)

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
