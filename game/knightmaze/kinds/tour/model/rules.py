"""The rules of the knight's tour: visit every square once."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from operator import contains
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.walk import Walk, WalkPuzzle
from knightmaze.core.words import Words, cells_to_word, word_to_cells
from knightmaze.language import marked, tr


@lru_cache(maxsize=16)
def empty_jumps(grid: Grid) -> tuple[tuple[int, ...], ...]:
    """`Board.jumps` without holes, made a row at a time and shared by all boards of a size."""
    width, cells = grid.width, list(range(grid.count))
    jumps: list[tuple[int, ...]] = []
    for row in range(grid.height):
        begin, end = row * width, (row + 1) * width
        offsets = [
            down * width + right for right, down in KNIGHT_STEPS if 0 <= row + down < grid.height
        ]
        if width > 4 and offsets:
            jumps += (tuple(grid.around(cell, KNIGHT_STEPS)) for cell in (begin, begin + 1))
            jumps += zip(*(cells[begin + 2 + by : end - 2 + by] for by in offsets), strict=True)
            begin = end - 2
        jumps += (tuple(grid.around(cell, KNIGHT_STEPS)) for cell in range(begin, end))
    return tuple(jumps)


@dataclass(frozen=True)
class Board(WalkPuzzle):
    holes: frozenset[int] = frozenset()
    closed: bool = False
    """The last square must be a knight's move from the first."""
    start: int | None = None
    """None lets the player choose."""
    finish: int | None = None
    """The square that must be last. Landing on it sooner is legal, and loses."""

    kind = "tour"
    noun = marked("board")
    code_name = "board"
    steps = KNIGHT_STEPS
    fewest_cells = 1
    longest_side = 200
    spare_percent = 0

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        cells = [*self.holes, *(cell for cell in (self.start, self.finish) if cell is not None)]
        if cells and not 0 <= min(cells) <= max(cells) < self.grid.count:
            raise KnightmazeError(tr("A square is off the {size} board.", size=self.grid))
        if not self.square_count:
            raise KnightmazeError(tr("Every square of the board is a hole."))
        if self.start is not None and self.start in self.holes:
            raise KnightmazeError(
                tr("The start, {square}, is a hole.", square=self.grid.name(self.start))
            )
        if self.finish is not None and self.finish in self.holes:
            raise KnightmazeError(
                tr("The finish, {square}, is a hole.", square=self.grid.name(self.finish))
            )

    @property
    def square_count(self) -> int:
        return self.grid.count - len(self.holes)

    @cached_property
    def jumps(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, the squares a knight's move away, by move type. A hole has none."""
        holes, plain = self.holes, empty_jumps(self.grid)
        jumps = list(plain)
        for cell in {to for hole in holes for to in plain[hole]} - holes:
            jumps[cell] = tuple([to for to in plain[cell] if to not in holes])
        for hole in holes:
            jumps[hole] = ()
        return tuple(jumps)

    @property
    def opening(self) -> tuple[int, ...]:
        return () if self.start is None else (self.start,)

    @property
    def must_close(self) -> bool:
        return self.closed

    def begin(self) -> "Tour":
        return Tour(self)

    def move_number(self, log: Sequence[int]) -> int:
        """The start is numbered 1."""
        return len(log)

    def check_log(self, path: Sequence[int]) -> None:
        jumps = empty_jumps(self.grid)
        legal = not path or (0 <= path[0] < len(jumps) and self.start in (None, path[0]))
        legal = legal and all(map(contains, map(jumps.__getitem__, path), path[1:]))
        if not legal or len(set(path)) < len(path) or not self.holes.isdisjoint(path):
            self.replay(path)

    def to_words(self) -> list[str]:
        words = ["closed"] if self.closed else []
        if self.start is not None:
            words.append("s" + self.grid.name(self.start))
        if self.finish is not None:
            words.append("e" + self.grid.name(self.finish))
        if self.holes:
            words.append("h" + cells_to_word(self.holes, self.grid.count))
        return words

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        closed = words.flag("closed")
        start, finish, holes = words.after("s"), words.after("e"), words.after("h")
        return cls(
            grid,
            holes=word_to_cells(holes, grid.count),
            closed=closed,
            start=None if start is None else grid.square(start),
            finish=None if finish is None else grid.square(finish),
        )


class Tour(Walk):
    """A tour in progress."""

    puzzle: Board

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.visited = bytearray(board.grid.count)
        self.accessibility = bytearray(map(len, board.jumps))
        """For each square, how many unvisited squares are a knight's move away."""
        if board.start is not None:
            self._enter(board.start)

    @property
    def squares_left(self) -> int:
        return self.puzzle.square_count - len(self.path)

    @property
    def toured(self) -> tuple[int, ...]:
        return tuple(self.path)

    @property
    def won(self) -> bool:
        board = self.puzzle
        return (
            not self.squares_left
            and board.finish in (None, self.path[-1])
            and (not board.closed or self.path[0] in board.jumps[self.path[-1]])
        )

    def legal_moves(self) -> list[int]:
        """By move type."""
        board = self.puzzle
        cells = board.jumps[self.path[-1]] if self.path else range(board.grid.count)
        return [cell for cell in cells if self._objection(cell) is None]

    def _objection(self, cell: int) -> str | None:
        if cell in self.puzzle.holes:
            return marked("{to} is a hole.")
        if self.visited[cell]:
            return marked("{to} has already been visited.")
        if self.path and cell not in self.puzzle.jumps[self.path[-1]]:
            return marked("{to} is not a knight's move from {here}.")
        return None

    def _enter(self, cell: int) -> None:
        self.visited[cell] = 1
        for neighbour in self.puzzle.jumps[cell]:
            self.accessibility[neighbour] -= 1

    def _leave(self, cell: int) -> None:
        self.visited[cell] = 0
        for neighbour in self.puzzle.jumps[cell]:
            self.accessibility[neighbour] += 1
