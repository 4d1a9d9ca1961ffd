"""A puzzle book: a cover, the rules of each kind, the puzzles, and the answers at the back."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.recipe import ALL_GRADES, grade_name
from knightmaze.core.work import Pulse
from knightmaze.formats import STYLES
from knightmaze.formats.printing.cover import cover, title_lines
from knightmaze.formats.printing.exercise import Exercise
from knightmaze.formats.printing.layout import GREY, Sheet, common_notes, puzzle_pages, share_out
from knightmaze.formats.printing.page import Page, Paper, is_small
from knightmaze.formats.printing.typeset import flush, rule
from knightmaze.language import is_right_to_left, tr
from knightmaze.language.phrases import dotted
from knightmaze.picture.icons import Icon
from knightmaze.picture.palette import WHITE, Ink
from knightmaze.picture.shapes import Box, Figure, Shape, Text
from knightmaze.picture.text.lettering import is_cut, wrap
from knightmaze.play.kinds import KINDS, solve

_BADGE, _GRADE_WIDTH, _NOTE_SIZE, _NOTE_LINE = 20, 105, 9, 12
_ANSWERS_A_PAGE = 1, 2, 3, 4, 6, 12
_COMFORT, _LEGIBLE = 1.05, 0.42
"""The least roominess of a puzzle, and of an answer."""


@dataclass(frozen=True)
class Entry(Exercise):
    """A puzzle in the middle of its slot, under its number and its grade."""

    def _heading_lines(self, width: float) -> list[str]:
        room = width - _BADGE - 6 - _GRADE_WIDTH * self._shows_grade(width)
        return wrap(self.name, room, 11, 1, bold=True)

    def _shows_grade(self, width: float) -> bool:
        return bool(self.level.grade) and width > 2 * _GRADE_WIDTH

    def heading_is_cut(self, slot: Box) -> bool:
        return is_cut(self.name, self._heading_lines(slot.width))

    def _picture_box(self, slot: Box) -> Box:
        words = _BADGE + 6 + len(self._note_lines(slot.width)) * _NOTE_LINE
        return Box(slot.left, slot.top + words, slot.width, slot.height - words)

    def shapes(self, slot: Box) -> Iterator[Shape]:
        palette, y, anchor = self.palette, slot.top + _BADGE / 2, int(is_right_to_left())

        def across(x: float) -> float:
            return slot.right - x if anchor else slot.left + x

        yield Figure(Icon.DISC, across(_BADGE / 2), y, _BADGE, palette[Ink.GOOD])
        yield Text(str(self.number or 1), across(_BADGE / 2), y + 3.3, 9.5, WHITE, True, anchor=0.5)
        for line in self._heading_lines(slot.width):
            yield Text(line, across(_BADGE + 6), y + 3.8, 11, bold=True, anchor=anchor)
        if self._shows_grade(slot.width):
            grade = self.level.grade
            yield Text(
                grade_name(grade), across(slot.width - 40), y + 3, 9, GREY, anchor=1 - anchor
            )
            for star in range(3):
                ink = Ink.ACCENT_TEXT if star < ALL_GRADES.index(grade) else Ink.FADED
                yield Figure(Icon.STAR, across(slot.width - 29 + 12 * star), y, 10, palette[ink])
        for number, line in enumerate(self._note_lines(slot.width), 1):
            yield flush(line, slot.left, slot.width, y + 9 + number * _NOTE_LINE, _NOTE_SIZE)
        yield from self.drawn(self._picture_box(slot))


@dataclass(frozen=True)
class Rules(Exercise):
    """Of one kind, with a puzzle that is not in the book and its answer, if there is one."""

    example: Sequence[Exercise] = ()

    def shapes(self, slot: Box) -> Iterator[Shape]:
        y = slot.top + 12
        yield flush(self.name, slot.left, slot.width, y, 14, bold=True)
        for line in wrap(" ".join(self.notes), slot.width, 10.5, 12):
            yield flush(line, slot.left, slot.width, (y := y + 14) + 3, 10.5)
        width, is_mirrored = slot.width / 2 - 16, is_right_to_left()
        box = Box(slot.left, y + 16, width, min(slot.bottom - y - 16, width))
        lefts = (slot.left, slot.right - width)[:: -1 if is_mirrored else 1]
        for each, left in zip(self.example, lefts, strict=False):
            yield from each.drawn(box._replace(left=left))
        if self.example:
            middle = slot.left + slot.width / 2, box.top + box.height / 2
            yield Figure(Icon.BACK if is_mirrored else Icon.ONWARD, *middle, 14, GREY)


@dataclass(frozen=True)
class Leaf(Sheet):
    """A page of a book."""

    part: str = ""
    """The heading, if it has one."""

    @property
    def title_is_cut(self) -> bool:
        return is_cut(self.title, title_lines(self.title)[1])

    @cached_property
    def _shared_notes(self) -> list[str]:
        return []

    @cached_property
    def _header(self) -> tuple[list[Shape], float]:
        left, top, width, _ = self.area
        if not self.part:
            return [], top
        heading = flush(self.part, left, width, top + 15, 19, bold=True)
        return [heading, rule(left, left + width, top + 25)], top + 37

    def _footer(self) -> Iterator[Shape]:
        """The page's number is at the outer corner, and the title at the spine."""
        left, _, width, _ = area = self.area
        outer = int(bool(self.number % 2) != is_right_to_left())
        yield rule(left, area.right, area.bottom - 5, self.exercises[0].palette[Ink.FADED])
        yield Text(
            str(self.number), left + outer * width, area.bottom + 7, 9, bold=True, anchor=outer
        )
        for line in wrap(self.title, width - 40, 8, 1):
            yield Text(line, area.right - outer * width, area.bottom + 7, 8, GREY, anchor=1 - outer)


def bound(
    entries: Sequence[Exercise],
    keys: Sequence[Exercise],
    paper: Paper,
    title: str,
    per_page: int | None,
    pulse: Pulse,
) -> tuple[list[Page], list[Leaf]]:
    """The cover and the pages of rules, and the plans of the rest."""
    kinds: dict[str, list[Exercise]] = {}
    for entry in entries:
        kinds.setdefault(KINDS[entry.level.puzzle.kind].plural, []).append(entry)
    rules = {name: _rules(name, group, pulse) for name, group in kinds.items()}
    told = list(rules.values())
    for index in [n for n, each in enumerate(told) if STYLES[each.level.puzzle.kind].has_jumps][:1]:
        jump = tr("A knight moves two squares in a line and then one to the side, like an L.")
        told[index] = replace(told[index], notes=[*told[index].notes, jump])
    blank = Leaf(paper, title, is_bound=True)
    shown = [each.example[-1] if each.example else _bare(each) for each in told[:2]]
    shapes = cover(paper, title, dotted(list(kinds)), entries, shown)
    front = [Page(paper, title, list(shapes), entries[0].is_coloured)]
    for first in range(0, len(told), 2):
        leaf = replace(blank, exercises=told[first : first + 2], part=tr("How to play"))
        front.append(replace(leaf, per_page=2, number=len(front) + 1).page())
    plain = [_bare(e).without(rules[KINDS[e.level.puzzle.kind].plural].notes) for e in entries]
    leaves = puzzle_pages(replace(blank, number=len(front) + 1), plain, per_page, _COMFORT)
    back = replace(blank, number=leaves[-1].number + 1, is_key=True, part=tr("Answers"))
    leaves += share_out(back, keys, _ANSWERS_A_PAGE[: -1 if is_small(paper) else None], _LEGIBLE)
    return front, leaves


def _bare(exercise: Exercise) -> Exercise:
    """Only an answer speaks of squares by name."""
    return replace(exercise, picture=replace(exercise.picture, labelled=False))


def _rules(name: str, group: Sequence[Exercise], pulse: Pulse) -> Rules:
    first = group[0]
    rules = Rules.of(first.level, 0, name, first.label, first.is_coloured)
    plain = KINDS[first.level.puzzle.kind].first_recipe
    like = next(filter(None, (each.level.recipe for each in group)), None)
    for recipe, size in (like, Grid(7, 6)), (None, None):
        with suppress(KnightmazeError):
            made = replace(recipe, seed="example") if recipe else plain.of(size, "example", {})
            level = Level.make(made, pulse)
            answer = solve(level.puzzle, (), pulse)
            if answer.path and all(level.puzzle != each.level.puzzle for each in group):
                example = Exercise.of(level, 0, name, first.label, first.is_coloured)
                # A rule that the example does not follow is told beside the puzzles that do.
                notes = common_notes([*group, example]) or example.notes
                shown = _bare(example), _bare(example.answered(answer))
                return replace(rules, notes=notes, example=shown)
    return replace(rules, notes=common_notes(group))


def folded(pages: Sequence[Page]) -> list[Page]:
    """Two to a side, in the order that makes a booklet of sheets printed on both sides."""
    blank = replace(pages[0], shapes=[])
    pages, sides = [*pages, *[blank] * (-len(pages) % 4)], []
    for index in range(len(pages) // 2):
        pair = pages[index], pages[-1 - index]
        left, right = pair if bool(index % 2) != is_right_to_left() else pair[::-1]
        sides.append(replace(left, facing=right))
    return sides
