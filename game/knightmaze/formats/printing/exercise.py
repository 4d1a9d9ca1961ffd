"""One puzzle on a page: a heading, a few sentences, the picture and the label."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from knightmaze.core.level import Level
from knightmaze.core.puzzle import Answer
from knightmaze.core.recipe import grade_word
from knightmaze.formats import STYLES
from knightmaze.formats.printing.label import Label
from knightmaze.formats.printing.page import DOT, MILLIMETRE
from knightmaze.formats.printing.typeset import flush
from knightmaze.language import is_right_to_left, tr
from knightmaze.language.phrases import listed
from knightmaze.picture.drawing import Drawing, cell_size, extent
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import COLOURED_PAPER, PALETTES, Ink, Palette
from knightmaze.picture.shapes import Box, Shape
from knightmaze.picture.text.lettering import is_cut, wrap
from knightmaze.play.kinds import title_of

_HEADING_SIZE = 11
_NOTE_SIZE, _NOTE_LINE, _MOST_NOTE_LINES = 9, 11.5, 8
_HEADING_LINE, _GAP = 13.5, 5
_SIDE_LABEL, _SIDE_GAP = 190, 14
_LARGEST_CELL = 25 * MILLIMETRE


def describe(level: Level) -> str:
    """Such as "Maze, 20x15, hard"."""
    grades = [grade_word(level.grade)] if level.grade else []
    return listed([title_of(level.puzzle), str(level.puzzle.grid), *grades])


@dataclass(frozen=True)
class Exercise:
    level: Level
    number: int
    """0 if it is alone."""
    name: str
    notes: Sequence[str]
    picture: Picture
    label: Label
    is_coloured: bool

    @classmethod
    def of(cls, level: Level, number: int, name: str, label: Label, is_coloured: bool) -> Self:
        style = STYLES[level.puzzle.kind]
        notes = style.instructions(level.puzzle, level.moves)
        picture = style.picture(level.puzzle, level.moves, ())
        return cls(level, number, name, notes, picture, label, is_coloured)

    @property
    def heading(self) -> str:
        return f"{self.number}. {self.name}" if self.number else self.name

    @property
    def palette(self) -> Palette:
        return COLOURED_PAPER if self.is_coloured else PALETTES["paper"]

    def drawn(self, box: Box) -> Iterator[Shape]:
        """Its picture, in the middle of the box."""
        drawing = Drawing.centred(self.picture, self.palette, box, DOT, ruled=True)
        return replace(drawing, is_dressed=self.is_coloured).shapes()

    def answered(self, answer: Answer) -> Self:
        """Its answer key."""
        puzzle, style = self.level.puzzle, STYLES[self.level.puzzle.kind]
        picture = style.picture(puzzle, self.level.moves, answer.path)
        if answer.verdict == "winnable":
            notes = [style.summary(puzzle, answer.path)]
        elif answer.verdict == "unknown":
            notes = [tr("No answer was found in the time allowed. There may be one.")]
        else:
            notes = [tr("This cannot be finished.")]
            if answer.reason:
                notes.append(answer.reason.sentence)
                picture.marks += [Mark(c, Icon.RING, Ink.TRAIL, 0.7) for c in answer.reason.cells]
        return replace(self, notes=notes, picture=picture)

    def without(self, notes: Sequence[str]) -> Self:
        return replace(self, notes=[note for note in self.notes if note not in notes])

    def cell_mm(self, slot: Box) -> float:
        return cell_size(self.picture, self._picture_box(slot)) / MILLIMETRE

    def roominess(self, slot: Box) -> float:
        """1 or more if its cells are of a comfortable size in this slot."""
        puzzle = self.level.puzzle
        return self.cell_mm(slot) / STYLES[puzzle.kind].roomy_mm(puzzle)

    def _heading_lines(self, width: float) -> list[str]:
        return wrap(self.heading, width, _HEADING_SIZE, 2, bold=True)

    def _note_lines(self, width: float) -> list[str]:
        return wrap(" ".join(self.notes), width, _NOTE_SIZE, _MOST_NOTE_LINES)

    def heading_is_cut(self, slot: Box) -> bool:
        return is_cut(self.heading, self._heading_lines(slot.width))

    def _picture_box(self, slot: Box) -> Box:
        words = len(self._heading_lines(slot.width)) * _HEADING_LINE + _GAP
        words += len(self._note_lines(slot.width)) * _NOTE_LINE
        rest = Box(slot.left, slot.top + words, slot.width, slot.height - words)
        boxes = [rest._replace(height=rest.height - self.label.height(slot.width))]
        if self.label.height(_SIDE_LABEL) <= rest.height / 2:
            # In a wide slot, a square puzzle is bigger with its label beside it than under it.
            boxes.append(rest._replace(width=rest.width - _SIDE_LABEL - _SIDE_GAP))
        return max(boxes, key=lambda box: cell_size(self.picture, box))

    def shapes(self, slot: Box) -> Iterator[Shape]:
        y = slot.top - 3
        for line in self._heading_lines(slot.width):
            y += _HEADING_LINE
            yield flush(line, slot.left, slot.width, y, _HEADING_SIZE, bold=True)
        for line in self._note_lines(slot.width):
            y += _NOTE_LINE
            yield flush(line, slot.left, slot.width, y, _NOTE_SIZE)
        box, (width, height) = self._picture_box(slot), extent(self.picture)
        cell = min(cell_size(self.picture, box), _LARGEST_CELL)
        label_is_beside = box.width < slot.width
        box = Box(box.left, box.top, width * cell, height * cell)
        beside = box.right + _SIDE_GAP
        if is_right_to_left():
            box = box._replace(left=slot.right - box.width)
            beside = box.left - _SIDE_GAP - _SIDE_LABEL
        yield from self.drawn(box)
        if label_is_beside:
            yield from self.label.shapes(beside, box.top, _SIDE_LABEL)
        else:
            yield from self.label.shapes(slot.left, box.bottom, slot.width)
