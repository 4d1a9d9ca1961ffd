"""Draws a picture on the canvas."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import Grid, file_name
from knightmaze.picture.geometry import (
    DIGIT_HEIGHT,
    DIGIT_WIDTH,
    lettering_size,
    number_size,
    patch_width,
    strokes_of,
)
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.palette import Ink, Palette
from knightmaze.ui.draw.canvas import Canvas, Paint, replayed
from knightmaze.ui.draw.ground import plain_ground
from knightmaze.ui.draw.placement import LABEL_MARGIN, Placement, fitting_cell
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.draw.steps import CENTRE, COLOUR, DIRECTION, HALF, QUAD, SHAPE, SPRITE, Floats
from knightmaze.ui.theme import SMALL, Type

_LEAST_STONE = 8
_LEAST_HATCHED = 16
_LEAST_PIECE = 9
_LEAST_BEADED, _BEAD_GAP = 16, 0.45
_LEAST_PREVIEW = 1.5

Indexes = NDArray[np.intp]


def draw_fitted(canvas: Canvas, picture: Picture, rect: Rect) -> Placement:
    """The whole picture, as large as `rect` allows."""
    room = rect.inset(LABEL_MARGIN if picture.labelled else 4)
    width, height = picture.grid.span
    middle, cell = (width / 2, height / 2), fitting_cell(picture.grid, room)
    placement = Placement.centred(picture.grid, rect, middle, cell, canvas.scale)
    draw_picture(canvas, picture, placement)
    return placement


def preview_placement(grid: Grid, rect: Rect, scale: float) -> Placement:
    """The whole grid or, if its cells would blur together, its top left corner."""
    cell = max(fitting_cell(grid, rect.inset(4)), _LEAST_PREVIEW)
    focus = min(grid.span[0], rect.width / cell) / 2, min(grid.span[1], rect.height / cell) / 2
    return Placement.centred(grid, rect, focus, cell, scale)


def draw_preview(canvas: Canvas, picture: Picture, rect: Rect) -> Placement:
    placement = preview_placement(picture.grid, rect, canvas.scale)
    # As a mark, the piece shrinks with the cells.
    marks = picture.marks_and_piece
    draw_picture(canvas, replace(picture, labelled=False, marks=marks, piece=None), placement)
    return placement


def draw_picture(canvas: Canvas, picture: Picture, placement: Placement) -> None:
    """In flat colours, whatever its place."""
    if not placement.board.meets(placement.window):
        return
    with canvas.clipped(placement.window):
        if picture.rounded and placement.cell >= _LEAST_STONE:
            _draw_stones(canvas, picture, placement)
        else:
            canvas.add(plain_ground(canvas, picture, placement))
            if picture.sides is None and placement.cell >= _LEAST_HATCHED:
                _hatch_holes(canvas, picture, placement)
        draw_upon_ground(canvas, picture, placement, draw_mark)
        if piece := picture.piece:
            _draw_piece(canvas, piece, placement.centre(piece.cell, piece.offset), placement.cell)
        if picture.labelled:
            draw_labels(canvas, placement, Ink.MUTED, Ink.BACKGROUND)


def draw_upon_ground(
    canvas: Canvas,
    picture: Picture,
    placement: Placement,
    draw: Callable[[Canvas, Mark, Point, float], None],
) -> None:
    """Lines, numbers and marks."""
    columns, rows = placement.visible
    for line in picture.lines:
        draw_line(canvas, line, placement)
    if picture.numbers is not None:
        _draw_numbers(canvas, picture, picture.numbers, placement, pencil=False)
        if picture.pencilled:
            _draw_numbers(canvas, picture, picture.numbers, placement, pencil=True)
    for mark in picture.marks:
        if picture.grid.may_show(mark.cell, columns, rows):
            draw(canvas, mark, placement.centre(mark.cell, mark.offset), placement.cell)


def draw_labels(canvas: Canvas, placement: Placement, ink: Paint, ground: Paint) -> None:
    """Beside the board, or along the window's edge where the board runs past it."""
    if not placement.grid.is_square:
        return
    window, board = placement.window, placement.board.overlap(placement.window)
    files = Rect(window.x, min(board.bottom, window.bottom - 20), window.width, 20)
    ranks = Rect(max(board.x - LABEL_MARGIN, window.x), window.y, LABEL_MARGIN, window.height)
    for strip in (files, ranks):
        if strip.overlap(board).width > 1 and strip.overlap(board).height > 1:
            canvas.fill(strip, ground)
    _name_lines(canvas, placement, files, ranks, ink)


@replayed
def _name_lines(canvas: Canvas, placement: Placement, files: Rect, ranks: Rect, ink: Paint) -> None:
    grid, window, cell = placement.grid, placement.window, placement.cell
    columns, rows = placement.visible
    every = next(n for n in (1, 2, 5, 10, 20, 50, 500) if n * cell >= 19)
    for column in columns[-columns.start % every :: every]:
        x = placement.centre(column)[0]
        if ranks.right <= x <= window.right - 8:
            box = Rect.around((x, files.centre[1]), 40, 20)
            canvas.text(box, file_name(column), SMALL, ink, "centre")
    for row in rows[(grid.height - 1 - rows.start) % every :: every]:
        y = placement.centre(row * grid.width)[1]
        if window.y + 6 <= y <= files.y:
            box = Rect.around((ranks.centre[0] + 1, y), 40, 20)
            canvas.text(box, str(grid.height - row), SMALL, ink, "centre")


def draw_lattice(canvas: Canvas, placement: Placement) -> None:
    """A dot where four cells meet, to draw walls between."""
    if placement.cell >= 12:
        grid, cells = placement.grid, _visible_cells(placement)
        corners = placement.centres(cells[(cells >= grid.width) & (cells % grid.width > 0)])
        corners -= placement.cell / 2
        canvas.strokes(corners, corners, 3, Ink.MUTED)


def draw_line(canvas: Canvas, line: Line, placement: Placement) -> None:
    if not len(line.origins):
        return
    ends = placement.strokes(strokes_of(placement.grid, line), placement.window).astype(np.float32)
    origins, targets = ends[:, :2], ends[:, 2:]
    width = max(line.width * placement.cell, 1 / canvas.scale)
    if line.dotted and placement.cell >= _LEAST_BEADED:
        origins = targets = _beads(origins, targets, placement.cell * _BEAD_GAP)
    canvas.strokes(origins, targets, width, line.ink)


def _beads(origins: Floats, targets: Floats, gap: float) -> Floats:
    counts = np.rint(np.hypot(*(targets - origins).T) / gap).astype(np.intp)
    stroke = np.repeat(np.arange(len(counts)), counts)
    shares = (np.arange(len(stroke)) - (np.cumsum(counts) - counts)[stroke]) / counts[stroke]
    return np.asarray(origins[stroke] + (targets - origins)[stroke] * shares[:, None], np.float32)


def draw_mark(canvas: Canvas, mark: Mark, centre: Point, cell: float) -> None:
    size = mark.size * cell
    canvas.icon(mark.icon, centre, size, mark.ink)
    draw_lettering(canvas, mark, centre, size)


def draw_lettering(canvas: Canvas, mark: Mark, centre: Point, size: float) -> None:
    if type_size := lettering_size(mark, size, 1 / canvas.scale):
        box, style = Rect.around(centre, size * 2, size), Type(round(type_size), bold=True)
        canvas.text(box, mark.text, style, canvas.palette.text_on(mark.ink), "centre")


def _draw_piece(canvas: Canvas, piece: Mark, centre: Point, cell: float) -> None:
    """A piece stays big enough to find, however far out the view is."""
    cell = max(cell, _LEAST_PIECE / piece.size)
    if piece.ink == Ink.ACCENT and piece.icon is Icon.DISC:
        # On a pale floor the accent alone is too faint.
        canvas.icon(Icon.DISC, centre, piece.size * cell + 4, Ink.ACCENT_TEXT)
    elif piece.ink == Ink.PIECE:
        # A dark knight needs something behind it as it crosses dark squares and its own line.
        canvas.icon(Icon.DISC, centre, piece.size * cell * 1.1, Ink.ACCENT)
    draw_mark(canvas, piece, centre, cell)


@cache
def _colours(palette: Palette) -> tuple[Floats, Floats]:
    """Of each fill, and of text on it."""
    fills, texts = (
        np.array([(*colour, 1) for colour in table], np.float32)
        for table in (palette.table, palette.text_table)
    )
    return fills, texts


def _visible_cells(placement: Placement) -> Indexes:
    columns, rows = placement.visible
    starts = np.arange(rows.start, rows.stop) * placement.grid.width
    return np.add.outer(starts, np.arange(columns.start, columns.stop)).ravel()


def _fills_of(picture: Picture, cells: Indexes) -> NDArray[np.uint8]:
    return (
        np.full(len(cells), Ink.FLOOR, np.uint8) if picture.fills is None else picture.fills[cells]
    )


def _boxes(centres: Floats, half: Point, radius: float, colours: Floats) -> Floats:
    quads = np.zeros((len(centres), QUAD), np.float32)
    quads[:, CENTRE], quads[:, HALF], quads[:, DIRECTION] = centres, half, (1, 0)
    quads[:, SHAPE], quads[:, COLOUR] = (radius, 0), colours
    return quads


def _hatch_holes(canvas: Canvas, picture: Picture, placement: Placement) -> None:
    """On a pale background a bare hole would pass for a light square."""
    cells = _visible_cells(placement)
    centres = placement.centres(cells[_fills_of(picture, cells) == Ink.BACKGROUND])
    for shift in (-0.5, 0, 0.5):
        reach, middle = (0.5 - abs(shift) / 2) * placement.cell, shift / 2 * placement.cell
        ends = (centres + middle + (way * reach, -way * reach) for way in (-0.94, 0.94))
        canvas.strokes(next(ends), next(ends), max(placement.cell * 0.02, 1), Ink.FADED)


def _draw_stones(canvas: Canvas, picture: Picture, placement: Placement) -> None:
    canvas.fill(placement.board, Ink.FLOOR)
    cells = _visible_cells(placement)
    fills = _fills_of(picture, cells)
    water = fills == Ink.FLOOR
    centres, size = placement.centres(cells) * canvas.scale, placement.cell * canvas.scale
    colours = _colours(canvas.palette)[0]
    # Dots on the water let the eye count out a knight's move.
    dot, half = max(size * 0.035, 0.8), size / 2 - max(round(size * 0.06), 1)
    canvas.add(_boxes(centres[water], (dot, dot), dot, colours[Ink.FADED]))
    canvas.add(_boxes(centres[~water], (half, half), size * 0.24, colours[fills[~water]]))


def _draw_numbers(
    canvas: Canvas, picture: Picture, numbers: NDArray[np.int32], placement: Placement, pencil: bool
) -> None:
    """Digit by digit from ten sprites, so that thousands of numbers cost a few array operations."""
    cells = _visible_cells(placement)
    cells = cells[numbers[cells] != NO_NUMBER]
    if picture.pencilled:
        cells = cells[np.isin(cells, list(picture.pencilled), invert=not pencil)]
    lengths = 1 + np.searchsorted(10 ** np.arange(1, 9), numbers[cells], side="right")
    fill_colours, text_colours = _colours(canvas.palette)
    pixels = placement.cell * canvas.scale
    for length in np.flatnonzero(np.bincount(lengths)).tolist():
        if not (size := round(number_size(picture, length, pixels, 1))):
            continue
        group = cells[lengths == length]
        centres, fills = placement.centres(group) * canvas.scale, _fills_of(picture, group)
        advance = round(size * DIGIT_WIDTH)
        if any(len(line.origins) for line in picture.lines):
            across, down = (patch_width(size, digits, pixels) / 2 for digits in (length, 1))
            crossed = np.isin(group, _line_ends(picture)) if pixels < 24 else slice(None)
            canvas.add(_boxes(centres[crossed], (across, down), down, fill_colours[fills[crossed]]))
        style = Type(size, bold=not pencil)
        inks = fill_colours[Ink.PENCIL] if pencil else text_colours[fills]
        sprites = np.array([canvas.atlas.text(str(d), style) for d in range(10)], np.float32)
        baselines = np.floor(centres + np.array((-advance * length, size * DIGIT_HEIGHT)) / 2 + 0.5)
        for place in range(length):
            digits = sprites[numbers[group] // 10 ** (length - 1 - place) % 10]
            quads = _boxes(baselines, (0, 0), 0, inks)
            quads[:, HALF], quads[:, SPRITE] = digits[:, 2:4] / 2, digits[:, :4]
            quads[:, CENTRE] += digits[:, 4:] + quads[:, HALF] + np.array((place * advance, 0))
            canvas.add(quads)


def _line_ends(picture: Picture) -> Indexes:
    ends = [cells for line in picture.lines for cells in (line.origins, line.targets)]
    return np.concatenate([np.asarray(cells, np.intp) for cells in ends])
