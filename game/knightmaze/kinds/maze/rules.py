"""A maze of squares."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Self

from knightmaze.core.grid import DOWN, RIGHT, SIDE_STEPS, VOID, Grid
from knightmaze.core.tracks import Trail
from knightmaze.core.words import Words, flags_to_word, word_to_flags
from knightmaze.kinds.maze.base import BaseMaze, BaseWalk
from knightmaze.kinds.maze.fog import Fog
from knightmaze.kinds.maze.walls import (
    check_walls,
    dead_ends,
    flags_of,
    side_offsets,
    sides_from_flags,
)
from knightmaze.language import marked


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
            marks[cell] = mark
            for offset in offsets[sides[cell]]:
                if not marks[cell + offset]:
                    reached.append(cell + offset)
        return reached

    def has_room(self, cell: int) -> bool:
        return self.sides[cell] != VOID

    def dead_ends(self) -> Iterator[int]:
        return dead_ends(self.sides)

    @property
    def cell_count(self) -> int:
        return self.grid.count - self.sides.count(VOID)

    def begin(self) -> "MazeWalk":
        return MazeWalk(self)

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


class MazeWalk(BaseWalk):
    puzzle: Maze

    def __init__(self, maze: Maze) -> None:
        fog = Fog(maze.grid, maze.sides, self.is_locked) if maze.fog else None
        super().__init__(maze, Trail(maze.grid), fog)
