"""Shorthand for the lessons' tests."""

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.lessons import all_topics
from knightmaze.lessons.model import Setup


def build(name, size=None, start=None, *, seed="otter", holes="", closed=False, **options):
    grid = Grid.parse(size) if size else all_topics()[name].usual.size
    start = start and grid.square(start)
    setup = Setup(grid, seed, start, frozenset(grid.squares(holes)), closed, options=options)
    return all_topics()[name].build(setup)


def frames(lesson):
    return [lesson.frame(step) for step in range(lesson.length)]


def last(lesson):
    return lesson.frame(lesson.length - 1)


def picture(frame, panel=0):
    return frame.panels[panel].picture


def head(frame, panel=0):
    shown = picture(frame, panel)
    return shown.grid.name(shown.piece.cell)


def fact(frame, label):
    """The first number of a fact."""
    return int(dict(frame.facts)[label].split()[0].replace(",", ""))


def snapshot(frame):
    """All that a frame shows, as plain values that can be compared."""
    panels = [
        (title, [v.tobytes() if isinstance(v, np.ndarray) else repr(v) for v in vars(p).values()])
        for title, p in frame.panels
    ]
    return panels, frame.caption, repr((frame.facts, frame.column, frame.chart))
