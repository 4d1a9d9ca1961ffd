"""A lesson as an animated GIF."""

from pathlib import Path

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, unwatched
from knightmaze.formats.write.film import Slide
from knightmaze.formats.write.gif import save_gif
from knightmaze.language import tr
from knightmaze.lessons.model import Chart, Lesson, Panel
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink, Palette

_BAR_PITCH = 4


def save_lesson_gif(
    path: Path | str,
    lesson: Lesson,
    *,
    palette: Palette,
    step_ms: float,
    overwrite: bool = False,
    pulse: Pulse = unwatched,
) -> None:
    def frame_at(step: int) -> Slide:
        frame = lesson.frame(step)
        panels = list(frame.panels)
        if chart := frame.chart:
            title = tr(
                "{title}, from 1 square to {most}", title=chart.title, most=chart.bars[-1].label
            )
            panels.append(Panel(title, _chart_picture(chart)))
        titles, pictures = zip(*panels, strict=True)
        return Slide(pictures, frame.caption, titles)

    save_gif(
        path,
        lesson.length,
        frame_at,
        palette=palette,
        step_ms=step_ms,
        overwrite=overwrite,
        pulse=pulse,
    )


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
