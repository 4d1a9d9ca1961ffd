"""A book's cover: the title on a dark ground, over a puzzle or two and the knight."""

from collections.abc import Iterator, Sequence

import numpy as np

from knightmaze.core.recipe import ALL_GRADES
from knightmaze.formats.printing.exercise import Exercise
from knightmaze.formats.printing.page import Paper
from knightmaze.formats.printing.typeset import fitted
from knightmaze.language import is_right_to_left, tr, trn
from knightmaze.language.phrases import dotted
from knightmaze.picture.art.knight import hero
from knightmaze.picture.art.things import layers_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import BLACK, WHITE, Colour
from knightmaze.picture.shapes import Box, Figure, Mosaic, Patches, Shape, Text, layered
from knightmaze.picture.text.lettering import text_width

_NIGHT, _AMBER, _CREAM, _SAND = (27, 44, 84), (255, 190, 70), (253, 243, 218), (226, 200, 148)
_TITLE_FITS = ((14, 1), (11, 2), (8, 3), (5.5, 4), (4, 6))
_CARDS = [(44, 46, 72)], [(35, 33, 54), (68, 61, 50)]
"""The middle and the side of each. Every length here is in hundredths of the cover's width."""
_KNIGHTS = (79, 76, 36), (21, 79, 33)
_GEMS = [(90, 17, 8)], [(82, 15, 9), (72, 26, 5.5), (91, 27, 5.5)]


def title_lines(title: str) -> tuple[float, list[str]]:
    return fitted(title, 86, _TITLE_FITS)


def _blurb(exercises: Sequence[Exercise]) -> str:
    grades = [ALL_GRADES.index(each.level.grade) for each in exercises if each.level.grade]
    rises = grades == sorted(grades) and grades[1:] and grades[-1] - grades[0] > 1
    count = trn("{count} puzzle", "{count} puzzles", len(exercises))
    return dotted([count, tr("from easy to hard")]) if rises else count


def cover(
    paper: Paper, title: str, kinds: str, exercises: Sequence[Exercise], shown: Sequence[Exercise]
) -> Iterator[Shape]:
    """It keeps clear of the paper's edge, where a printer at home cannot reach."""
    whole, is_coloured = Box(0, 0, *paper).inset(18), exercises[0].is_coloured
    unit = whole.width / 100
    divide = whole.bottom - 97 * unit

    def ink(colour: Colour) -> Colour:
        grey = round(np.dot(colour, (0.3, 0.59, 0.11)))
        return colour if is_coloured else (grey, grey, grey)

    def spot(x: float, y: float, size: float) -> tuple[float, float, float]:
        x = 100 - x if is_right_to_left() else x
        return whole.left + x * unit, divide + y * unit, size * unit

    def centred(text: str, y: float, size: float, colour: Colour) -> Text:
        size = min(size, 90 / text_width(text, 1, bold=True))
        return Text(text, paper[0] / 2, y, size * unit, ink(colour), bold=True, anchor=0.5)

    yield _panel(whole._replace(height=divide - whole.top), ink(_NIGHT))
    yield _panel(whole._replace(top=divide, height=whole.bottom - divide), ink(_CREAM))
    chequers = np.indices((2, 50)).sum(axis=0).astype(np.uint8) % 2
    band = Box(whole.left, divide - 2 * unit, whole.width, 4 * unit)
    yield Mosaic(band, chequers, (ink(_NIGHT), ink(_AMBER)))
    size, lines = title_lines(title)
    below = [_blurb(exercises), *([kinds] if kinds != title else [])]
    y = (whole.top + divide - (1.15 * size * len(lines) + 6 * len(below) + 4) * unit) / 2
    for line in lines:
        y += 1.15 * size * unit
        yield centred(line, y - 0.25 * size * unit, size, _CREAM)
    for number, line in enumerate(below, 1):
        yield centred(line, y + 6 * number * unit, 4, _AMBER if number == 1 else _CREAM)
    layout = len(shown) - 1
    for exercise, card in zip(shown, _CARDS[layout], strict=True):
        x, y, side = spot(*card)
        yield Figure(Icon.TILE, x + unit, y + unit, side, ink(_SAND))
        yield Figure(Icon.TILE, x, y, side, WHITE)
        yield from exercise.drawn(Box(x - side / 2, y - side / 2, side, side).inset(0.08 * side))
    for layers, place in (
        *((layers_of(Icon.GEM, BLACK), each) for each in _GEMS[layout]),
        (hero(), _KNIGHTS[layout]),
    ):
        inked = tuple((shape, ink(colour), spread) for shape, colour, spread in layers)
        yield from layered(inked, *spot(*place))
    yield centred("knightmaze", whole.bottom - 3 * unit, 2.8, _NIGHT)


def _panel(box: Box, colour: Colour) -> Shape:
    xs, ys = (box.left, box.right, box.right, box.left), (box.top, box.top, box.bottom, box.bottom)
    return Patches([np.column_stack((xs, ys))], colour)
