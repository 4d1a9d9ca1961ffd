"""Sharing puzzles out among pages, and what stands above and below them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from knightmaze.formats.printing.exercise import Exercise
from knightmaze.formats.printing.limits import LAYOUTS
from knightmaze.formats.printing.page import Page, Paper
from knightmaze.formats.printing.typeset import flush
from knightmaze.language import is_right_to_left, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import BLACK, PALETTES, Ink
from knightmaze.picture.shapes import Box, Figure, Shape, Strokes, Text
from knightmaze.picture.text.lettering import is_cut, text_width, wrap

CRAMPED = 0.45
"""Below this roominess, a puzzle is too fine for a pencil."""

_MARGIN, _GUTTER, _FOOTER = 40, 20, 14
_TITLE_FITS = ((22, 1), (18, 1), (16, 2), (13, 3))
"""Sizes and numbers of lines, to be tried in turn."""
_TEXT_SIZE, _TEXT_LINE, _NAME_LINE = 10.5, 14, 28
_GREY = PALETTES["paper"][Ink.MUTED]


def _rule(left: float, right: float, y: float, width: float) -> Strokes:
    return Strokes(np.array([(left, y, right, y)], np.float64), BLACK, width)


@dataclass(frozen=True)
class Sheet:
    """The plan of one page."""

    paper: Paper
    title: str
    exercises: Sequence[Exercise]
    per_page: int
    name_line: bool = False
    is_key: bool = False

    @property
    def _width(self) -> float:
        return self.paper[0] - 2 * _MARGIN

    def _across(self, x: float) -> float:
        """Where on the page that is, if `x` is measured from the side at which reading begins."""
        return self.paper[0] - x if is_right_to_left() else x

    def _small_print(self, text: str, x: float, y: float, *, at_end: bool = False) -> Text:
        return Text(text, self._across(x), y, 8, _GREY, anchor=int(at_end != is_right_to_left()))

    @property
    def _full_title(self) -> str:
        return tr("Answers: {title}", title=self.title) if self.is_key else self.title

    @cached_property
    def _title_lines(self) -> tuple[float, list[str]]:
        title = self._full_title
        for size, most in _TITLE_FITS:
            if len(wrap(title, self._width, size, most + 1, bold=True)) <= most:
                break
        return size, wrap(title, self._width, size, most, bold=True)

    @property
    def title_is_cut(self) -> bool:
        return is_cut(self._full_title, self._title_lines[1])

    @cached_property
    def _shared_notes(self) -> list[str]:
        """What is true of every puzzle on the page is said once, at the top."""
        first, *others = self.exercises
        if self.is_key:
            return []
        return [note for note in first.notes if all(note in other.notes for other in others)]

    @cached_property
    def _header(self) -> tuple[list[Shape], float]:
        """Its shapes, and where it ends."""
        left, right, y = _MARGIN, _MARGIN + self._width, float(_MARGIN)
        size, lines = self._title_lines
        shapes: list[Shape] = []
        for line in lines:
            shapes.append(flush(line, left, self._width, y + 0.8 * size, size, bold=True))
            y += 1.2 * size
        for line in wrap(" ".join(self._shared_notes), self._width, _TEXT_SIZE, 4):
            y += _TEXT_LINE
            shapes.append(flush(line, left, self._width, y - 2, _TEXT_SIZE))
        if self.name_line and not self.is_key:
            y += _NAME_LINE
            for word, start, end in (
                (tr("Name"), left, right - 170),
                (tr("Date"), right - 150, right),
            ):
                blank = self._across(start + text_width(word, _TEXT_SIZE) + 6)
                anchor = int(is_right_to_left())
                shapes.append(Text(word, self._across(start), y - 2, _TEXT_SIZE, anchor=anchor))
                shapes.append(_rule(blank, self._across(end), y, 0.5))
        else:
            y += 6
            shapes.append(_rule(left, right, y, 0.5))
        return shapes, y + 14

    def placed(self) -> Iterator[tuple[Exercise, Box]]:
        (columns, rows), top = LAYOUTS[self.per_page], self._header[1]
        across = (self._width + _GUTTER) / columns
        down = (self.paper[1] - _MARGIN - _FOOTER - top + _GUTTER) / rows
        for index, exercise in enumerate(self.exercises):
            row, column = divmod(index, columns)
            column = columns - 1 - column if is_right_to_left() else column
            slot = Box(
                _MARGIN + column * across, top + row * down, across - _GUTTER, down - _GUTTER
            )
            yield exercise.without(self._shared_notes), slot

    def page(self, number: int, count: int) -> Page:
        shapes = list(self._header[0])
        for exercise, slot in self.placed():
            shapes += exercise.shapes(slot)
        y = self.paper[1] - _MARGIN + 6
        shapes.append(Figure(Icon.KNIGHT, self._across(_MARGIN + 4), y - 4, 10, _GREY))
        invitation = tr("To play a puzzle on screen, type or paste its code into knightmaze.")
        shapes.append(self._small_print(invitation, _MARGIN + 13, y))
        if count > 1:
            place = (
                tr("Answers, page {number} of {count}", number=number, count=count)
                if self.is_key
                else tr("Page {number} of {count}", number=number, count=count)
            )
            shapes.append(self._small_print(place, _MARGIN + self._width, y, at_end=True))
        return Page(self.paper, self.title, shapes)


def plan(
    exercises: Sequence[Exercise], paper: Paper, title: str, per_page: int | None
) -> list[Sheet]:
    """Each page takes as many of the next puzzles as it has comfortable room for."""
    # Two puzzles alone are better large than in two of six slots.
    enough = min((count for count in LAYOUTS if count >= len(exercises)), default=max(LAYOUTS))
    counts = [count for count in reversed(LAYOUTS) if count <= (per_page or enough)]
    sheets: list[Sheet] = []
    done = 0
    while done < len(exercises):
        for count in counts:
            sheet = Sheet(paper, title, exercises[done : done + count], count, len(exercises) > 1)
            # A number that was asked for is kept to for as long as the puzzles can be used at all.
            least = CRAMPED if per_page else 1
            if all(exercise.roominess(slot) >= least for exercise, slot in sheet.placed()):
                break
        sheets.append(sheet)
        done += len(sheet.exercises)
    return sheets
