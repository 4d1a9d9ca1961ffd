"""A place, or a picture in its place. Without one, or in high contrast, it is drawn plainly."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.palette import BLACK, WHITE, Ink, contrast, mix
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas, Paint
from knightmaze.ui.draw.pictures import (
    draw_labels,
    draw_picture,
    draw_upon_ground,
    preview_placement,
)
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.places.colours import has_places, hues_of, palette_of
from knightmaze.ui.places.shading import SHADED_MARKS, board_step, landscape_step
from knightmaze.ui.places.things import draw_hero, draw_thing, look_on, piece_size

_BORDER = 0.1
"""The share of a thumbnail's shorter side that is left to the landscape, at each end."""


@contextmanager
def in_place(canvas: Canvas, place: Place | None) -> Iterator[None]:
    before = canvas.palette
    canvas.palette = palette_of(before.theme, place, before.look)
    yield
    canvas.palette = before


def draw_board(
    canvas: Canvas,
    picture: Picture,
    placement: Placement,
    *,
    surround: Rect | None = None,
    drawn: float = 1,
) -> None:
    """The landscape fills the placement's window, or a `surround`, beneath all that is drawn.

    `drawn` is the share of each line that shows so far.
    """
    place, window = picture.place, placement.window
    lines = picture.lines if drawn >= 1 else [_begun(line, drawn) for line in picture.lines]
    picture = replace(picture, piece=None, lines=lines, marks=list(picture.marks))
    if place is None or not has_places(canvas.palette):
        draw_picture(canvas, picture, placement)
        return
    with in_place(canvas, place):
        fits = placement.fits
        step = board_step(canvas, picture, place, placement, (surround or window) if fits else None)
        if surround is None:
            canvas.add(step)
        else:
            canvas.add_beneath(step)
            if not fits:
                canvas.add_beneath(landscape_step(canvas, place, picture.seed, surround))
        if step.shader == "squares":
            picture.marks = [mark for mark in picture.marks if mark.icon not in SHADED_MARKS]
        # A gate is larger than a flag, and would hide the marks that share its cell.
        picture.marks.sort(key=lambda mark: mark.icon is not Icon.EXIT or mark.size < 0.4)
        with canvas.clipped(window):
            draw_upon_ground(canvas, picture, placement, partial(draw_thing, picture))
            if picture.labelled:
                rim = hues_of(place, canvas.palette.theme).rim
                ink = max(BLACK, WHITE, key=lambda each: contrast(each, rim))
                draw_labels(canvas, placement, mix(rim, ink, 0.78), rim)


def _begun(line: Line, share: float) -> Line:
    count = int(len(line.origins) * share)
    return replace(line, origins=line.origins[:count], targets=line.targets[:count])


def draw_backdrop(
    canvas: Canvas, place: Place, rect: Rect, *, seed: int = 0, radius: float = 0
) -> None:
    """The place's landscape, in any shape of rectangle."""
    if has_places(canvas.palette):
        canvas.add(landscape_step(canvas, place, seed, rect))
        _round_off(canvas, rect, radius, Ink.BACKGROUND)
    else:
        canvas.fill(rect, Ink.BACKGROUND)


def draw_thumbnail(
    canvas: Canvas,
    picture: Picture,
    rect: Rect,
    *,
    surround: Rect | None = None,
    drawn: float = 1,
    radius: float = 0,
    on: Paint = Ink.PANEL,
) -> Placement:
    """The board in its place's landscape. See `draw_board` for `surround` and `drawn`."""
    is_set = picture.place and has_places(canvas.palette)
    room = rect.inset(min(rect[2:]) * _BORDER) if is_set else rect
    placement = replace(preview_placement(picture.grid, room, canvas.scale), window=rect)
    draw_board(canvas, replace(picture, labelled=False), placement, surround=surround, drawn=drawn)
    if picture.piece and drawn >= 1:
        with canvas.clipped(rect):
            size = piece_size(picture, placement.cell)
            draw_hero(canvas, placement.centre(picture.piece.cell), size, look_on(canvas, picture))
    if is_set and not surround:
        _round_off(canvas, rect, radius, on)
    return placement


def _round_off(canvas: Canvas, rect: Rect, radius: float, on: Paint) -> None:
    if not radius:
        return
    with canvas.clipped(rect):
        for x in (rect.x, rect.right):
            for y in (rect.y, rect.bottom):
                canvas.corner((x, y), rect.centre, radius, on)
