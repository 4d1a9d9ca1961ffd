"""A lesson or a search as an animated GIF, and one step as a picture."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.printing.page import Page
from knightmaze.formats.write.film import Film, Slide
from knightmaze.formats.write.still import encoded
from knightmaze.language import tr
from knightmaze.language.phrases import dotted, out_of
from knightmaze.lessons.model import Chart, Lesson, Panel
from knightmaze.lessons.timeline import COOL, shades
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink, Palette
from knightmaze.picture.shapes import Figure, Text
from knightmaze.picture.text.lettering import text_width

_BAR_PITCH = 4


def lesson_gif(lesson: Lesson, palette: Palette, step_ms: float, pulse: Pulse) -> bytes:
    from knightmaze.formats.write.gif import gif_of

    return gif_of(lesson.length, partial(_slide, lesson), palette, step_ms, pulse)


def step_picture(lesson: Lesson, step: int, palette: Palette, suffix: str, pulse: Pulse) -> bytes:
    """As a PNG or an SVG, by the suffix, with the algorithm's lines beside it."""
    film = Film(slide := _slide(lesson, step), palette)
    shapes = [shape for _, part in film.parts(slide) for shape in part]
    (width, height), (lines, lit) = film.size, lesson.code(step) or ([], 0)
    for number, line in enumerate(lines):
        indent = text_width(line.removesuffix(line.lstrip()), 14, mono=True)
        x, y = width + 8 + indent, 50 + 20 * number
        ink = palette[Ink.ACCENT_TEXT if number == lit else Ink.TEXT]
        shapes.append(Text(line.lstrip(), x, y, 14, ink, mono=True))
        shapes += [Figure(Icon.PLAY, width - 3, y - 4, 11, ink)] * (number == lit)
    paper = width + 390 * bool(lines), max(height, 60 + 20 * len(lines))
    return encoded(Page(paper, slide.caption, shapes), palette, suffix, pulse)


def search_gif(ground: Picture, cells: Sequence[int], palette: Palette) -> bytes:
    """Cells lit one after another, each shaded by when it was first reached."""
    from knightmaze.formats.write.gif import gif_of

    grid, places = ground.grid, np.array([ground.grid.place(cell) for cell in cells], np.intp)
    heat = shades(np.arange(len(cells), dtype=np.int32), len(cells) - 1, COOL)

    def frame_at(step: int) -> Slide:
        fills, here = ground.ground(), cells[step]
        fills[places[step::-1]] = heat[step::-1]
        picture = replace(ground, fills=fills, piece=walker(here))
        return Slide([picture], dotted([out_of(step + 1, len(cells)), grid.name(here)]))

    return gif_of(len(cells), frame_at, palette, min(8000 / len(cells), 300), unwatched)


def _slide(lesson: Lesson, step: int) -> Slide:
    frame = lesson.frame(step)
    panels = list(frame.panels)
    if chart := frame.chart:
        title = tr("{title}, from 1 square to {most}", title=chart.title, most=chart.bars[-1].label)
        panels.append(Panel(title, _chart_picture(chart)))
    titles, pictures = zip(*panels, strict=True)
    return Slide(pictures, frame.caption, titles)


def _chart_picture(chart: Chart) -> Picture:
    """The bars alone, on a square of cells."""
    side = _BAR_PITCH * len(chart.bars) + 1
    fills = np.full((side, side), Ink.FLOOR, np.uint8)
    tallest = max(1, *(bar.value for bar in chart.bars))
    for index, bar in enumerate(chart.bars):
        top = side - -(-bar.value * (side - 1) // tallest)
        ink = Ink.ACCENT if index == chart.highlighted else Ink.TRAIL
        fills[top:, index * _BAR_PITCH + 1 : (index + 1) * _BAR_PITCH] = ink
    return Picture(Grid(side, side), fills.ravel())
