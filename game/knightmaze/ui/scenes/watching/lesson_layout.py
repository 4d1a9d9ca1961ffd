"""Shares out the room for one frame of a Watch view, so that its boards come out largest."""

from collections.abc import Iterator
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.lessons.model import Frame
from knightmaze.ui.draw.placement import LABEL_MARGIN, fitting_cell
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.scenes.watching.charts import COLUMN_WIDTH, column_height, rows_across

_FEWEST_LINES = 2
_WIDEST_COLUMN = 640
_ROOM_FOR_A_TITLE = 320
_GAP = 6


class PanelLayout(NamedTuple):
    title: Rect
    board: Rect


class LessonLayout(NamedTuple):
    panels: list[PanelLayout]
    column: Rect
    chart: Rect
    code: Rect


def lay_out(
    frame: Frame, room: Rect, code: tuple[float, float] | None, *, is_labelled: bool, is_tall: bool
) -> LessonLayout:
    """`code` is the width and height of its lines, if they show."""
    space, chart, grid = Space(room), room, frame.panels[0].picture.grid
    if frame.chart:
        is_wide = room.width > room.height * 1.4 and not is_tall
        chart = (
            space.right(max(room.width * 0.44, 256), 20)
            if is_wide
            else space.bottom(min(room.height * 0.4, 150))
        )
        chart = chart.at_most(chart.width, 340).inset(8, 0)
    count, margin = len(frame.panels), LABEL_MARGIN * is_labelled
    lines, places = room, None
    if code and room.height > 0.75 * room.width:
        lines = space.bottom(min(code[1], room.height * 0.45), _GAP).at_most(560, code[1])
    elif code:
        side = Space(space.right(code[0], 2 * _GAP))
        lines = side.top(min(code[1], room.height), _GAP)
        if side.rest.height >= column_height(8, 1):
            places = [(space.rest, side.left(COLUMN_WIDTH * 1.5))]
    layouts = (
        LessonLayout([_panel(rect, grid, margin) for rect in rects], column, chart, lines)
        for rest, column in places or _places_for_the_column(frame, space.rest, is_tall=is_tall)
        for rects in (rest.columns(count, _GAP), rest.rows(count, _GAP))
    )
    return max(layouts, key=lambda layout: layout.panels[0].board.width)


def _places_for_the_column(
    frame: Frame, room: Rect, *, is_tall: bool
) -> Iterator[tuple[Rect, Rect]]:
    """Beside the boards or under them, each with what that leaves."""
    if not frame.column:
        yield room, room
        return
    beside, under, width = Space(room), Space(room), min(room.width, _WIDEST_COLUMN)
    across = rows_across(width)
    rows = len(frame.column.rows) if frame.column.is_whole else _FEWEST_LINES * across
    column = beside.right(COLUMN_WIDTH, _GAP)
    if frame.column.is_whole:
        column = column.at_most(column.width, column_height(rows, 1))
    if column.height >= column_height(rows, 1):
        yield beside.rest, column
        if len(frame.panels) == 1 and not is_tall:
            return  # A stack is worth seeing at its full depth.
    column = under.bottom(column_height(rows, across), _GAP)
    yield under.rest, column.at_most(width, column.height)


def _panel(rect: Rect, grid: Grid, margin: float) -> PanelLayout:
    """A board's labels are on its left and under it, in any language."""
    heading = 36 if rect.width < _ROOM_FOR_A_TITLE else 26
    cell = fitting_cell(grid, Rect(0, 0, rect.width - margin, rect.height - heading - margin))
    width, height = (length * cell for length in grid.span)
    whole = rect.at_most(width + margin, heading + height + margin)
    return PanelLayout(
        rect._replace(y=whole.y, height=heading - 4),
        Rect(whole.x + margin, whole.y + heading, width, height),
    )
