"""A maze of plain squares, kept in flat bytes so that it can have millions of them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from knightmaze.core.grid import DOWN, RIGHT, SIDE_STEPS, VOID, Grid
from knightmaze.core.words import Words, flags_to_word, word_to_flags
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.walls import (
    check_walls,
    dead_ends,
    flags_of,
    side_offsets,
    sides_from_flags,
)
from knightmaze.language import marked

SIGHT_RANGE = 12


@dataclass(frozen=True, repr=False)
class Maze(BaseMaze):
    """A cell that lies outside the outline has VOID for its sides."""

    kind = "maze"
    code_name = "walls"
    steps = SIDE_STEPS
    no_room = marked("The {thing}, {square}, is inside a wall.")

    def _check_walls(self) -> None:
        check_walls(self.grid, self.sides)

    def passages(self, cell: int) -> list[int]:
        """Left, right, up, down."""
        return [cell + offset for offset in self._offsets[self.sides[cell]]]

    @cached_property
    def _offsets(self) -> list[list[int]]:
        offsets = side_offsets(self.grid.width).items()
        return [[offset for side, offset in offsets if sides & side] for sides in range(VOID + 1)]

    def _spread(self, cells: list[int], marks: bytearray, mark: int) -> list[int]:
        # Without a call for each cell, of which there may be millions.
        sides, offsets, reached = self.sides, self._offsets, []
        for cell in cells:
            for offset in offsets[sides[cell]]:
                if not marks[onward := cell + offset]:
                    marks[onward] = mark
                    reached.append(onward)
        return reached

    def has_room(self, cell: int) -> bool:
        return self.sides[cell] != VOID

    def dead_ends(self) -> Iterator[int]:
        return dead_ends(self.sides)

    @property
    def cell_count(self) -> int:
        return self.grid.count - self.sides.count(VOID)

    def seen_from(self, viewpoint: int, is_locked: Callable[[int], bool]) -> list[int]:
        seen = [viewpoint]
        for side, offset in side_offsets(self.grid.width).items():
            cell = viewpoint
            for _ in range(SIGHT_RANGE):
                if not self.sides[cell] & side:
                    break
                seen.append(cell := cell + offset)
                if is_locked(cell):
                    break
                seen += self.passages(cell)
        return seen

    def to_words(self) -> list[str]:
        words = self._item_words()
        if VOID in self.sides:
            words.append("v" + flags_to_word(flags_of(self.sides, VOID)))
        words.append("p" + flags_to_word(flags_of(self.sides, RIGHT) + flags_of(self.sides, DOWN)))
        return words

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        count = grid.count
        opened = word_to_flags(words.required("p"), 2 * count)
        outside = words.after("v")
        void = b"" if outside is None else word_to_flags(outside, count)
        sides = sides_from_flags(grid.width, opened[:count], opened[count:], void)
        return cls._with_items(grid, sides, words)
