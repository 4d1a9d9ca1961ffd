"""The missing numbers, in runs, under the board. Those that do not fit are a page away."""

import math
from collections.abc import Collection
from functools import partial

from knightmaze.kinds.clue_tour.view.pencil import Pencil
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import Ink
from knightmaze.ui import theme
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit

_NAME = "numbers"
_SIDE, _ROW_GAP, _MARGIN = 36, 4, 12
_SHARE_OF_HEIGHT = 0.2


class Strip:
    def __init__(self, pencil: Pencil) -> None:
        self._pencil = pencil
        self._page = 0
        self._followed: int | None = None

    def draw(self, kit: Kit, space: Space, possible: Collection[int]) -> None:
        """Its height depends on the puzzle alone, so that the board never moves."""
        puzzle, missing = self._pencil.filling.puzzle, self._pencil.filling.missing
        width, most = space.rest.width - 2 * _MARGIN, max(puzzle.last - len(puzzle.clues), 1)
        across = max(int(width // _SIDE), 3)
        room = max(int(space.rest.height * _SHARE_OF_HEIGHT // (_SIDE + _ROW_GAP)), 1)
        rows = min(math.ceil(most / across), room)
        space.bottom(_MARGIN - _ROW_GAP, 0)
        whole = space.bottom(rows * (_SIDE + _ROW_GAP), 0).at_most(across * _SIDE, math.inf)
        kit.add(Control(_NAME, whole.inset(0, 1), adjust=self._step))
        area = Space(whole)
        if len(missing) > across * rows:
            across -= 2
            missing = self._paged(kit, area, missing, across * rows)
        used_rows = max(math.ceil(len(missing) / across), 1)
        across = max(math.ceil(len(missing) / used_rows), 1)
        for first in range(0, len(missing), across):
            row = area.top(_SIDE, _ROW_GAP).at_most(across * _SIDE, _SIDE)
            self._draw_row(kit, row, missing[first : first + across], possible)

    def _paged(self, kit: Kit, area: Space, missing: list[int], size: int) -> list[int]:
        number, pages = self._pencil.number, math.ceil(len(missing) / size)
        if number != self._followed and number in missing:
            self._page = missing.index(number) // size
        self._followed, self._page = number, min(self._page, pages - 1)
        for by, icon, take in (-1, Icon.LEFT, area.left), (1, Icon.RIGHT, area.right):
            rect, name = take(_SIDE, 0), f"{_NAME} {by:+}"
            kit.canvas.icon(icon, rect.centre, 16, kit.lit(name, Ink.MUTED))
            turn = partial(setattr, self, "_page", (self._page + by) % pages)
            kit.add(Control(name, rect, turn, tab_stop=False))
        return missing[self._page * size :][:size]

    def _draw_row(self, kit: Kit, row: Rect, numbers: list[int], possible: Collection[int]) -> None:
        canvas = kit.canvas
        boxes = {n: Rect(row.x + at * _SIDE, row.y, _SIDE, _SIDE) for at, n in enumerate(numbers)}
        for number, box in boxes.items():
            if number - 1 not in boxes:
                last = next(each for each in numbers if each >= number and each + 1 not in boxes)
                run = box._replace(width=boxes[last].right - box.x).inset(3, 1)
                canvas.box(run, Ink.PAPER_DARK)
                canvas.box(run, Ink.PENCIL_FAINT, stroke=1)
        for number, box in boxes.items():
            name = f"number {number}"
            if number == self._pencil.number:
                canvas.box(box.inset(3, 1), Ink.WASH_LOOK)
                canvas.box(box.inset(3, 1), Ink.PIECE, stroke=1.5)
            elif number in possible or name == kit.hovered:
                canvas.box(box.inset(4, 2), Ink.WASH_EVIDENCE, theme.RADIUS - 1)
            canvas.text(box, str(number), theme.BODY, Ink.PENCIL, "centre")
            kit.add(Control(name, box, partial(self._pencil.choose, number), tab_stop=False))

    def _step(self, by: int) -> None:
        """For keys and pads: hold the next number, which Enter then writes at the cursor."""
        missing, number = self._pencil.filling.missing, self._pencil.number
        if missing:
            at = missing.index(number) + by if number in missing else min(by, 0)
            self._pencil.hold(missing[at % len(missing)])
