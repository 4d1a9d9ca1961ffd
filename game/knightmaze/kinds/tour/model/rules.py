"""The rules of the knight's tour: visit every square once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import contains
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Reason
from knightmaze.core.walk import Walk, WalkPuzzle
from knightmaze.core.words import Words, cells_to_word, word_to_cells
from knightmaze.kinds.tour.model.fold import Fold, Jumps, check_knights, empty_jumps, fold_of
from knightmaze.language import marked, tr

MIRROR_TOUR = marked("Mirror tour")
COPYING = {
    2: marked("A second knight copies each move, turned half round the centre."),
    4: marked("Three more knights copy each move, turned by quarters round the centre."),
}


@dataclass(frozen=True)
class Board(WalkPuzzle):
    holes: frozenset[int] = frozenset()
    closed: bool = False
    """The last square must be a knight's move from the first."""
    start: int | None = None
    """None lets the player choose."""
    finish: int | None = None
    """The square that must be last. Landing on it sooner is legal, and loses."""
    knights: int = 1
    """With 2 or 4 it is a mirror tour. The start is the player's; any knight may take the finish,
    and any start may close the tour."""

    kind = "tour"
    noun = marked("board")
    code_name = "board"
    steps = KNIGHT_STEPS
    fewest_cells = 1
    longest_side = 200
    spare_percent = 0
    hint_gives = "counts"

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        cells = [*self.holes, *(cell for cell in (self.start, self.finish) if cell is not None)]
        if cells and not 0 <= min(cells) <= max(cells) < self.grid.count:
            raise KnightmazeError(tr("A square is off the {size} board.", size=self.grid))
        check_knights(self.grid, self.knights)
        object.__setattr__(self, "knights", int(self.knights))
        if self.knights > 1:
            self._check_holes_turn()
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

    def _check_holes_turn(self) -> None:
        object.__setattr__(self, "holes", self.holes | self.fold.centre)
        if lacking := set(self.fold.unfold(self.holes)) - self.holes:
            hole = next(twin for twin in self.fold.twins[min(lacking)] if twin in self.holes)
            raise KnightmazeError(
                tr(
                    "The holes must turn with the knights: {square} is a hole, but {other} is not.",
                    square=self.grid.name(hole),
                    other=self.grid.name(min(lacking)),
                )
            )

    @property
    def title(self) -> str:
        return MIRROR_TOUR if self.knights > 1 else ""

    @cached_property
    def fold(self) -> Fold:
        return fold_of(self.grid, self.knights)

    @property
    def square_count(self) -> int:
        return self.grid.count - len(self.holes)

    @cached_property
    def squares_each(self) -> int:
        """How long a winning log is."""
        return self.square_count // self.knights

    @cached_property
    def jumps(self) -> Jumps:
        """For each cell, the squares a knight's move away, by move type. A hole has none."""
        return self._without_holes(empty_jumps(self.grid))

    @cached_property
    def links(self) -> Jumps:
        """As `jumps`, but to the nodes of the fold."""
        return self.jumps if self.knights == 1 else self._without_holes(self.fold.links)

    def _without_holes(self, plain: Jumps) -> Jumps:
        holes, empty, jumps = self.holes, empty_jumps(self.grid), list(plain)
        for cell in {to for hole in holes for to in empty[hole]} - holes:
            jumps[cell] = tuple([to for to in plain[cell] if to not in holes])
        for hole in holes:
            jumps[hole] = ()
        return tuple(jumps)

    def check_alone(self) -> None:
        """For what is built on the tour of a single knight."""
        if self.knights > 1:
            raise KnightmazeError(tr("This needs the tour of one knight, not a mirror tour."))

    def closes(self, first: int, last: int) -> bool:
        """Whether a tour with these ends is closed, asked for or not."""
        return self.fold.node[last] in self.fold.links[first]

    def may_finish_on(self, last: int) -> bool:
        return self.finish is None or self.fold.node[self.finish] == self.fold.node[last]

    def may_end(self, first: int, last: int) -> bool:
        return self.may_finish_on(last) and (not self.closed or self.closes(first, last))

    def with_twins(self, reason: Reason) -> Reason:
        """What is wrong with a square is as wrong with its twins, so they are lit too."""
        if self.knights == 1:
            return reason
        unfold = self.fold.unfold
        return replace(reason, cells=unfold(reason.cells), others=unfold(reason.others))

    def threads(self, path: Sequence[int]) -> tuple[tuple[int, ...], ...]:
        """The path of each knight, the player's first. There are none before the first move."""
        if path and self.knights == 1:
            return (tuple(path),)  # Every frame asks, and zipping a long path would slow it.
        return tuple(zip(*map(self.fold.twins.__getitem__, path), strict=True))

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
        legal = legal and len(set(self.fold.nodes(path))) == len(path)
        if not legal or not self.holes.isdisjoint(path):
            self.replay(path)

    def to_words(self) -> list[str]:
        words = ["closed"] * self.closed + [f"knights{self.knights}"] * (self.knights > 1)
        if self.start is not None:
            words.append("s" + self.grid.name(self.start))
        if self.finish is not None:
            words.append("e" + self.grid.name(self.finish))
        if self.holes != self.fold.centre:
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
            knights=2 if words.flag("knights2") else 4 if words.flag("knights4") else 1,
        )


class Tour(Walk):
    """A tour in progress."""

    puzzle: Board

    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.visited = bytearray(board.grid.count)
        self.accessibility = bytearray(map(len, board.links))
        """For each square, how many unvisited squares are a knight's move away. Twins are one."""
        if board.start is not None:
            self._enter(board.start)

    @property
    def moves_left(self) -> int:
        return self.puzzle.squares_each - len(self.path)

    @property
    def squares_left(self) -> int:
        return self.moves_left * self.puzzle.knights

    @property
    def threads(self) -> tuple[tuple[int, ...], ...]:
        return self.puzzle.threads(self.path)

    @property
    def won(self) -> bool:
        return not self.moves_left and self.puzzle.may_end(self.path[0], self.path[-1])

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
        self._visit(cell, 1)

    def _leave(self, cell: int) -> None:
        self._visit(cell, -1)

    def _visit(self, cell: int, change: int) -> None:
        board = self.puzzle
        for twin in board.fold.unfold((cell,)):
            self.visited[twin] += change
        for neighbour in board.fold.unfold(board.links[cell]):
            self.accessibility[neighbour] -= change
