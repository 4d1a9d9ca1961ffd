"""Sharing puzzles out among pages, and what stands above and below them on a worksheet."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from knightmaze.formats.printing.exercise import Exercise
from knightmaze.formats.printing.limits import PER_PAGE
from knightmaze.formats.printing.page import Page, Paper, is_small, within_margins
from knightmaze.formats.printing.typeset import fitted, flush, rule
from knightmaze.language import is_right_to_left, tr
from knightmaze.picture.drawing import extent
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import PALETTES, Ink
from knightmaze.picture.shapes import Box, Figure, Shape, Text
from knightmaze.picture.text.lettering import is_cut, text_width, wrap

S = TypeVar("S", bound="Sheet")

CRAMPED = 0.45
"""Below this roominess, a puzzle is too fine for a pencil."""
GREY = PALETTES["paper"][Ink.MUTED]

_COLUMNS = {1: 1, 2: 1, 3: 1, 4: 2, 6: 2, 12: 3}
"""For each number of puzzles to a page."""
_GUTTER, _FOOTER = 20, 14
_TITLE_FITS = ((22, 1), (18, 1), (16, 2), (13, 3))
_TEXT_SIZE, _TEXT_LINE, _NAME_LINE = 10.5, 14, 28


@dataclass(frozen=True)
class Sheet:
    """The plan of one page."""

    paper: Paper
    title: str
    is_bound: bool
    exercises: Sequence[Exercise] = ()
    per_page: int = 1
    number: int = 1
    """Among all the pages."""
    count: int = 1
    """Of the pages of puzzles."""
    is_key: bool = False

    @property
    def area(self) -> Box:
        return within_margins(self.paper, self.number, is_bound=self.is_bound)

    def across(self, x: float) -> float:
        """Where on the page that is, if `x` is measured from the margin at which reading begins."""
        return self.area.right - x if is_right_to_left() else self.area.left + x

    @property
    def _full_title(self) -> str:
        return tr("Answers: {title}", title=self.title) if self.is_key else self.title

    @property
    def title_is_cut(self) -> bool:
        return is_cut(self._full_title, fitted(self._full_title, self.area.width, _TITLE_FITS)[1])

    @cached_property
    def _shared_notes(self) -> list[str]:
        """What is true of every puzzle on the page is said once, at the top."""
        return [] if self.is_key else common_notes(self.exercises)

    @cached_property
    def _header(self) -> tuple[list[Shape], float]:
        """Its shapes, and where it ends."""
        left, y, width, _ = self.area
        size, lines = fitted(self._full_title, width, _TITLE_FITS)
        shapes: list[Shape] = []
        for line in lines:
            shapes.append(flush(line, left, width, y + 0.8 * size, size, bold=True))
            y += 1.2 * size
        for line in wrap(" ".join(self._shared_notes), width, _TEXT_SIZE, 8):
            y += _TEXT_LINE
            shapes.append(flush(line, left, width, y - 2, _TEXT_SIZE))
        if self.exercises[0].number and not self.is_key:
            y += _NAME_LINE
            for word, start, end in (tr("Name"), 0, 0.67 * width), (tr("Date"), 0.7 * width, width):
                blank = self.across(start + text_width(word, _TEXT_SIZE) + 6)
                anchor = int(is_right_to_left())
                shapes.append(Text(word, self.across(start), y - 2, _TEXT_SIZE, anchor=anchor))
                shapes.append(rule(blank, self.across(end), y))
        else:
            y += 6
            shapes.append(rule(left, left + width, y))
        return shapes, y + 14

    def _footer(self) -> Iterator[Shape]:
        y, width, is_mirrored = self.area.bottom + 6, self.area.width, is_right_to_left()
        fields = {"number": self.number - self.count * self.is_key, "count": self.count}
        place = tr("Page {number} of {count}", **fields) * (self.count > 1)
        if place and self.is_key:
            place = tr("Answers, page {number} of {count}", **fields)
        invitation = tr("To play a puzzle on screen, type or paste its code into knightmaze.")
        size = min(8, (width - 24) / text_width(invitation + place, 1))
        yield Figure(Icon.KNIGHT, self.across(4), y - 4, 10, GREY)
        yield Text(invitation, self.across(13), y, size, GREY, anchor=int(is_mirrored))
        if place:
            yield Text(place, self.across(width), y, size, GREY, anchor=int(not is_mirrored))

    def placed(self) -> Iterator[tuple[Exercise, Box]]:
        area, columns, top = self.area, _COLUMNS[self.per_page], self._header[1]
        across = (area.width + _GUTTER) / columns
        down = (area.bottom - _FOOTER - top + _GUTTER) * columns / self.per_page
        for index, exercise in enumerate(self.exercises):
            row, column = divmod(index, columns)
            column = columns - 1 - column if is_right_to_left() else column
            corner = area.left + column * across, top + row * down
            slot = Box(*corner, across - _GUTTER, down - _GUTTER)
            yield exercise.without(self._shared_notes), slot

    def roominess(self) -> list[float]:
        return [exercise.roominess(slot) for exercise, slot in self.placed()]

    def page(self) -> Page:
        drawn = (shape for exercise, slot in self.placed() for shape in exercise.shapes(slot))
        shapes = [*self._header[0], *drawn, *self._footer()]
        return Page(self.paper, self.title, shapes, self.exercises[0].is_coloured, self.is_bound)


def common_notes(exercises: Sequence[Exercise]) -> list[str]:
    first, *others = exercises
    return [note for note in first.notes if all(note in other.notes for other in others)]


def share_out(
    first: S, exercises: Sequence[Exercise], counts: Sequence[int], least: float
) -> list[S]:
    """Pages like the `first`, each with the most of the next puzzles that are roomy enough."""

    def suits(sheet: S) -> bool:
        # A long low puzzle is no larger on a page of its own.
        alone = (replace(sheet, exercises=[each], per_page=1) for each in sheet.exercises)
        return all(
            room >= least or room >= 0.99 * page.roominess()[0]
            for room, page in zip(sheet.roominess(), alone, strict=True)
        )

    sheets: list[S] = []
    while exercises:
        blank = replace(first, number=first.number + len(sheets))
        tries = (replace(blank, exercises=exercises[:n], per_page=n) for n in counts[::-1])
        sheets.append(next(each for each in tries if each.per_page == 1 or suits(each)))
        exercises = exercises[sheets[-1].per_page :]
    return sheets


def puzzle_pages(
    first: S, exercises: Sequence[Exercise], per_page: int | None, comfort: float = 1
) -> list[S]:
    """The page is turned for a maze that is long and fine, such as a name."""

    def needs_turning(exercise: Exercise) -> bool:
        (width, height), alone = extent(exercise.picture), replace(first, exercises=[exercise])
        return width > 1.5 * height and alone.roominess()[0] < 0.75

    # Two puzzles alone are better large than in two of six slots.
    enough = min((count for count in PER_PAGE if count >= len(exercises)), default=max(PER_PAGE))
    counts = [count for count in PER_PAGE if count <= (per_page or enough)]
    sheets: list[S] = []
    for is_turned, group in groupby(exercises, needs_turning):
        paper = first.paper[::-1] if is_turned else first.paper
        blank = replace(first, paper=paper, number=first.number + len(sheets))
        # A number that was asked for is kept to for as long as the puzzles can be used at all.
        sheets += share_out(blank, list(group), counts, CRAMPED if per_page else comfort)
    return sheets


def worksheets(
    exercises: Sequence[Exercise],
    keys: Sequence[Exercise],
    paper: Paper,
    title: str,
    per_page: int | None,
    *,
    is_folded: bool,
) -> list[Sheet]:
    """Each answer stands where its puzzle does."""
    sheets = puzzle_pages(Sheet(paper, title, is_folded or is_small(paper)), exercises, per_page)
    sheets, answers = [replace(sheet, count=len(sheets)) for sheet in sheets], iter(keys)
    for sheet in sheets[: len(keys)]:
        answered = [next(answers) for _ in sheet.exercises]
        sheets.append(replace(sheet, exercises=answered, number=len(sheets) + 1, is_key=True))
    return sheets
