"""The numbers to be found, under the board. Each keeps its place for the whole game.

Where they do not all fit, tabs choose among pages, so that none is more than two taps away.
"""

import math
from collections.abc import Collection, Sequence
from functools import partial
from itertools import count
from typing import NamedTuple

from knightmaze.kinds.clue_tour.window.pencil import Pencil
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.placement import LABEL_MARGIN
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.buttons import draw_face
from knightmaze.ui.widgets.control import Control, Tool
from knightmaze.ui.widgets.kit import Kit

_SIDE, _RIM, _WIDEST = 38, 4, 900
_ROOMY_CELL = 42
"""The strip takes no more rows than it must, if that would leave the board's squares smaller."""


class StripLayout(NamedTuple):
    across: int
    tab_rows: int
    number_rows: int


def plan(numbers: int, across: int, rows: int) -> StripLayout:
    """In so many rows, or the fewest more that will do. Erase takes one place in the last."""
    if (needed := math.ceil((numbers + 1) / across)) <= rows:
        return StripLayout(math.ceil((numbers + 1) / needed), 0, needed)
    return next(
        StripLayout(across, tabs, total - tabs)
        for total in count(rows)
        for tabs in range(1, total)
        if (tabs * across - 1) * (total - tabs) * across >= numbers
    )


class Strip:
    def __init__(self, pencil: Pencil) -> None:
        self._pencil = pencil
        self._numbers = pencil.filling.puzzle.begin().missing
        self._shown = 0
        """A number on the page that is open."""
        self._followed: int | None = None
        self._plans: dict[Rect, StripLayout] = {}
        """By the size of the screen."""

    def draw(self, kit: Kit, space: Space, possible: Collection[int], erase: Tool) -> None:
        side = theme.TOUCH if kit.is_tall else _SIDE
        # A long hint may take room later, but then from the board.
        across, tab_rows, number_rows = self._plans.setdefault(
            kit.canvas.bounds, self._plan(space.rest, side)
        )
        space.bottom(0 if kit.is_tall else theme.EDGE, 0)
        height = (tab_rows + number_rows) * side + 2 * _RIM
        tray = space.bottom(height, 0).at_most(across * (side + 4) + 2 * _RIM, height)
        kit.surface(tray)
        area = Space(tray.inset(_RIM))
        but_erase = Space(area.rest).left(area.rest.width * (1 - 1 / across))
        kit.add(Control("numbers", but_erase, adjust=self._step, label=tr("Missing numbers")))
        boxes = area.grid(across * number_rows, across, side, 0)
        tabs = area.grid(across * tab_rows, across, side, 0)
        kit.sign_button((tabs or boxes).pop(), erase)
        pages = [
            self._numbers[first : first + len(boxes)]
            for first in range(0, len(self._numbers), len(boxes))
        ]
        if self._pencil.number != self._followed:
            self._followed = self._pencil.number
            self._shown = self._followed or self._shown
        page = next((each for each in pages if self._shown in each), pages[0] if pages else [])
        self._draw_numbers(kit, dict(zip(page, boxes, strict=False)), possible)
        if tab_rows == 1:
            tabs = Space(but_erase).bottom(side).columns(len(pages), 0)
        for box, each in zip(tabs, pages, strict=False):
            self._draw_tab(kit, box, each, possible, is_open=each is page)

    def _plan(self, room: Rect, side: float) -> StripLayout:
        grid = self._pencil.filling.puzzle.grid
        cell = min(room.width / grid.width, _ROOMY_CELL + 2 * LABEL_MARGIN / grid.height)
        rows = int((room.height - cell * grid.height - 2 * _RIM) // side)
        across = int((min(room.width, _WIDEST) - 2 * _RIM) // side)
        return plan(len(self._numbers), across, max(rows, 2))

    def _draw_numbers(self, kit: Kit, boxes: dict[int, Rect], possible: Collection[int]) -> None:
        canvas, missing = kit.canvas, {*self._pencil.filling.missing}
        boxes = {number: box for number, box in boxes.items() if number in missing}
        runs: list[Rect] = []
        for number, box in boxes.items():
            if number - 1 in boxes and runs[-1].y == box.y:
                runs[-1] = box._replace(x=min(box.x, runs[-1].x), width=runs[-1].width + box.width)
            else:
                runs.append(box)
        for run in runs:
            canvas.box(run.inset(3), Ink.PAPER_DARK, 8)
            canvas.box(run.inset(3), Ink.PENCIL_FAINT, 8, stroke=1)
        for number, box in boxes.items():
            name = f"number {number}"
            if number == self._pencil.number:
                canvas.box(box.inset(3), Ink.WASH_LOOK, 8)
                canvas.box(box.inset(3), Ink.PIECE, 8, stroke=1.5)
            elif number in possible or name == kit.hovered:
                canvas.box(box.inset(4), Ink.WASH_EVIDENCE, 7)
            canvas.text(box, str(number), theme.BODY, Ink.PENCIL, "centre")
            choose = partial(self._pencil.choose, number)
            kit.add(Control(name, box, choose, tab_stop=False, label=str(number)))

    def _draw_tab(
        self, kit: Kit, box: Rect, page: Sequence[int], possible: Collection[int], *, is_open: bool
    ) -> None:
        canvas, name = kit.canvas, f"numbers from {page[0]}"
        label = f"{page[0]}–{page[-1]}" if page[1:] else str(page[0])
        ink = draw_face(
            canvas, box.inset(1, 4), kit.on(is_open, "quiet"), alive=True, lit=name == kit.hovered
        )
        if any(number in possible for number in page):
            canvas.icon(Icon.DISC, (box.centre[0], box.bottom - 10), 6, Ink.WASH_EVIDENCE)
        fits = canvas.width_of(label, theme.SMALL) <= box.width - 6
        canvas.text(box, label if fits else f"{page[0]}–", theme.SMALL, ink, "centre")
        kit.add(Control(name, box, partial(self._open, page[0]), tab_stop=False, label=label))

    def _open(self, number: int) -> None:
        """A number that waits for its square is put down, since it would no longer show."""
        self._shown = number
        if self._pencil.square is None:
            self._pencil.put_down()

    def _step(self, by: int) -> None:
        """For keys and pads: hold the next number, which Enter then writes at the cursor."""
        missing, number = self._pencil.filling.missing, self._pencil.number
        if missing:
            at = missing.index(number) + by if number in missing else min(by, 0)
            self._pencil.hold(missing[at % len(missing)])
