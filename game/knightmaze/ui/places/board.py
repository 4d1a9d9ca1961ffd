"""Draws a picture in its place or, without one or in high contrast, plainly. The piece is left."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Line, Picture
from knightmaze.picture.palette import BLACK, WHITE, contrast, mix
from knightmaze.picture.places import Place
from knightmaze.ui.draw.canvas import Canvas
from knightmaze.ui.draw.labels import draw_labels
from knightmaze.ui.draw.pictures import draw_picture, draw_upon_ground
from knightmaze.ui.draw.placement import Placement
from knightmaze.ui.draw.rect import Rect
from knightmaze.ui.places.colours import has_places, hues_of, palette_of
from knightmaze.ui.places.shading import SHADED_MARKS, board_step, landscape_step
from knightmaze.ui.places.things import draw_thing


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
