"""The missing numbers, in runs, under the board. Those that do not fit scroll."""

import math
from collections.abc import Collection
from functools import partial

from knightmaze.kinds.clue_tour.view.pencil import Pencil
from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.buttons import Tool
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit
from knightmaze.ui.widgets.scroll import Scroll

_NAME = "numbers"
_SIDE, _RIM = 38, 6
_SHARE_OF_HEIGHT = 0.2
_PEEP = 0.3
"""How much shows of the first row that does not fit."""


class Strip:
    def __init__(self, pencil: Pencil) -> None:
        self._pencil = pencil
        self._scroll = Scroll("more numbers", takes_focus=False)
        self._followed: int | None = None

    def draw(self, kit: Kit, space: Space, possible: Collection[int], erase: Tool) -> None:
        """Its size depends on the puzzle alone, so that the board never moves."""
        puzzle, missing = self._pencil.filling.puzzle, self._pencil.filling.missing
        side, most = theme.TOUCH if kit.is_tall else _SIDE, max(puzzle.last - len(puzzle.clues), 1)
        across = max(int((min(space.rest.width, 900) - 46) // side) - 1, 3)
        needed = math.ceil(most / across)
        # A board as wide as a tall window leaves height that it cannot use.
        board = space.rest.width * puzzle.grid.height / puzzle.grid.width
        unused = space.rest.height - board - 2 * _RIM - _PEEP * side
        rows = min(
            needed, max(max(space.rest.height * _SHARE_OF_HEIGHT, unused) // side, 2) + _PEEP
        )
        across = math.ceil(most / needed)
        space.bottom(0 if kit.is_tall else theme.EDGE, 0)
        tray = space.bottom(rows * side + 2 * _RIM, 0).at_most((across + 1) * side + 22, math.inf)
        kit.surface(tray)
        area = Space(tray.inset(_RIM))
        kit.sign_button(area.right(side, 10).at_most(side, side), erase, "quiet")
        kit.add(Control(_NAME, area.rest, adjust=self._step, label=tr("Missing numbers")))
        with self._scroll.area(kit, area.rest) as column:
            for first in range(0, len(missing), across):
                row, numbers = column.top(side, 0), missing[first : first + across]
                if self._pencil.number in numbers and self._pencil.number != self._followed:
                    self._scroll.show(row)
                if kit.shows(row):
                    self._draw_row(
                        kit, dict(zip(numbers, row.columns(across, 0), strict=False)), possible
                    )
        self._followed = self._pencil.number

    def _draw_row(self, kit: Kit, boxes: dict[int, Rect], possible: Collection[int]) -> None:
        canvas = kit.canvas
        for number, box in boxes.items():
            if number - 1 not in boxes:
                last = boxes[
                    next(each for each in boxes if each >= number and each + 1 not in boxes)
                ]
                run = box._replace(x=min(box.x, last.x), width=abs(last.x - box.x) + box.width)
                canvas.box(run.inset(3), Ink.PAPER_DARK, 8)
                canvas.box(run.inset(3), Ink.PENCIL_FAINT, 8, stroke=1)
        for number, box in boxes.items():
            name, choose = f"number {number}", partial(self._pencil.choose, number)
            if number == self._pencil.number:
                canvas.box(box.inset(3), Ink.WASH_LOOK, 8)
                canvas.box(box.inset(3), Ink.PIECE, 8, stroke=1.5)
            elif number in possible or name == kit.hovered:
                canvas.box(box.inset(4), Ink.WASH_EVIDENCE, 7)
            canvas.text(box, str(number), theme.BODY, Ink.PENCIL, "centre")
            kit.add(Control(name, box, choose, tab_stop=False, label=str(number)))

    def _step(self, by: int) -> None:
        """For keys and pads: hold the next number, which Enter then writes at the cursor."""
        missing, number = self._pencil.filling.missing, self._pencil.number
        if missing:
            at = missing.index(number) + by if number in missing else min(by, 0)
            self._pencil.hold(missing[at % len(missing)])
