"""The contract that every kind of puzzle meets.

A puzzle is frozen data. A move is the cell it leads to. A position is what follows from the moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar, Literal, Self

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid, Step
from knightmaze.core.words import Words

Verdict = Literal["winnable", "lost", "unknown"]


@dataclass(frozen=True)
class Reason:
    """Why a position is lost: a sentence for the player and the cells to light up."""

    kind: str
    sentence: str
    cells: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    """A second group that the sentence speaks of, such as the neighbours that `cells` share."""


@dataclass(frozen=True)
class Answer:
    """What a solver found. If winnable, `path` is the whole game, the given path first."""

    verdict: Verdict
    path: tuple[int, ...] = ()
    reason: Reason | None = None


@dataclass(frozen=True)
class Puzzle(ABC):
    """Making one checks it, so no puzzle that exists can crash the game. It may be unsolvable."""

    grid: Grid

    kind: ClassVar[str]
    noun: ClassVar[str]
    """What to call it in a sentence."""
    code_name: ClassVar[str]
    """The first word of a code that spells the puzzle out."""
    steps: ClassVar[tuple[Step, ...]]
    fewest_cells: ClassVar[int]
    longest_side: ClassVar[int]
    spare_percent: ClassVar[int] = 20
    """How many more moves than the fewest still earn the third star, undone moves included."""

    @classmethod
    def check_size(cls, grid: Grid) -> None:
        side = cls.longest_side
        if min(grid.width, grid.height) < 1 or grid.count < cls.fewest_cells:
            least = "1 cell" if cls.fewest_cells == 1 else f"{cls.fewest_cells} cells"
            raise KnightmazeError(f"{grid} is too small: a {cls.noun} needs at least {least}.")
        if max(grid.width, grid.height) > side:
            raise KnightmazeError(f"{grid} is too big: a {cls.noun} can be up to {side}x{side}.")

    @abstractmethod
    def begin(self) -> "Position":
        """The position before the player's first move."""

    @abstractmethod
    def to_words(self) -> list[str]:
        """The words that spell this puzzle out in a share code."""

    @classmethod
    @abstractmethod
    def from_words(cls, grid: Grid, words: Words) -> Self: ...

    def check_path(self, path: Sequence[int]) -> None:
        """Raise the error that `replay` would. A kind may know a quicker way to find none."""
        self.replay(path)

    def replay(self, path: Iterable[int]) -> "Position":
        """The position at the end of `path`, which includes the start. Every move is checked."""
        position = self.begin()
        given = len(position.path)
        for index, cell in enumerate(path):
            if index < given:
                if cell != position.path[index]:
                    start = self.grid.name(position.path[index])
                    raise IllegalMoveError(
                        f"Move 1 is illegal: this {self.noun} starts on {start}."
                    )
                continue
            try:
                position.push(cell)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"Move {index + 1} is illegal: {error}") from None
        return position


class Position(ABC):
    """A game in progress. `push` and `pop` cost the same on any size of board."""

    puzzle: Puzzle
    path: list[int]
    """Every cell stood on, in order, the start included. Change it only by `push` and `pop`."""

    @property
    def here(self) -> int | None:
        return self.path[-1] if self.path else None

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    def stuck(self) -> bool:
        return bool(self.path) and not self.won and not self.legal_moves()

    def legal_moves(self) -> list[int]:
        """In the order of the puzzle's steps."""
        grid, here = self.puzzle.grid, self.here
        cells = range(grid.count) if here is None else grid.around(here, self.puzzle.steps)
        return [] if self.won else [cell for cell in cells if self._objection(cell) is None]

    def refusal(self, cell: int) -> str | None:
        """The sentence that says why this move is illegal, or None if it is legal."""
        if not 0 <= cell < self.puzzle.grid.count:
            return f"That square is off the {self.puzzle.grid} board."
        objection = self._objection(cell) or ("{to} comes after the finish." if self.won else None)
        if objection is None:
            return None
        name = self.puzzle.grid.name
        return objection.format(to=name(cell), here=name(self.path[-1]) if self.path else "")

    def push(self, cell: int) -> None:
        if refusal := self.refusal(cell):
            raise IllegalMoveError(refusal)
        self._enter(cell)
        self.path.append(cell)

    def pop(self) -> int:
        cell = self.path.pop()
        self._leave(cell)
        return cell

    def follow(self, cell: int) -> list[int]:
        """The legal move to `cell`, and the moves after it that call for no decision."""
        return [cell]

    def stretch(self, route: Sequence[int], first: int) -> Sequence[int]:
        """The moves from `route[first]` on that a player would make as one turn."""
        return route[first : first + 1]

    @abstractmethod
    def _objection(self, cell: int) -> str | None:
        """Why not to move there, with {to} and {here} standing for the squares' names."""

    @abstractmethod
    def _enter(self, cell: int) -> None:
        """Called before `cell` joins the path."""

    @abstractmethod
    def _leave(self, cell: int) -> None:
        """Called after `cell` has left the path."""
