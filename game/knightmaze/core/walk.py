"""Puzzles in which one piece goes from cell to cell. A move is the cell that it leads to."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from operator import sub
from typing import Any, ClassVar, cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Step
from knightmaze.core.puzzle import Position, Puzzle
from knightmaze.core.states import State, StatePosition, StatePuzzle
from knightmaze.core.words import pack_numbers, unpack_numbers
from knightmaze.core.work import Pulse, paced
from knightmaze.language import marked, tr


@dataclass(frozen=True)
class WalkPuzzle(Puzzle):
    """A code holds a walk as its first square, and its steps at two or three bits each."""

    steps: ClassVar[tuple[Step, ...]] = ()
    """Those that a move may be. None on a tiling, whose cells differ."""

    def length(self, log: Sequence[int]) -> int:
        return max(len(log) - 1, 0)

    def way(self, moves: Sequence[int]) -> Sequence[int]:
        return moves

    def pack(self, log: Sequence[int]) -> tuple[str, str]:
        return self.grid.name(log[0]), pack_numbers(self._numbers_of(log), self._bits_a_step)

    def unpack(self, first: str, second: str, pulse: Pulse) -> tuple[int, ...]:
        path, bits = [self.grid.square(first)], self._bits_a_step
        for number in paced(unpack_numbers(second, bits), pulse, len(second) * 5 // bits):
            if (cell := self._after(path[-1], number)) is None:
                sentence = marked("Move {number} is illegal: it leaves the {puzzle}.")
                raise KnightmazeError(tr(sentence, number=len(path) + 1, puzzle=tr(self.noun)))
            path.append(cell)
        return tuple(path)

    def _numbers_of(self, log: Sequence[int]) -> list[int]:
        """Which of `steps` each move is."""
        # With the rows spread apart, the difference of two cells tells the step on any grid.
        width = self.grid.width
        numbers = {down * (width + 4) + right: n for n, (right, down) in enumerate(self.steps)}
        spread = [cell + cell // width * 4 for cell in log]
        return list(map(numbers.__getitem__, map(sub, spread[1:], spread)))

    def _after(self, cell: int, number: int) -> int | None:
        return self.grid.step(cell, self.steps[number])

    @property
    def _bits_a_step(self) -> int:
        return (len(self.steps) - 1).bit_length()

    def replay(self, log: Iterable[int]) -> "Walk":
        return cast(Walk, super().replay(log))


class RoutePuzzle(WalkPuzzle, StatePuzzle):
    """A walk from a fixed start, whose ways are found by searching its states."""

    start: int

    @property
    def opening(self) -> tuple[int, ...]:
        return (self.start,)

    @property
    def first_state(self) -> State:
        return self.state_on(self.start)


class Walk(Position):
    puzzle: WalkPuzzle

    def __init__(self, puzzle: WalkPuzzle) -> None:
        super().__init__(puzzle)
        self.path = self.log
        """Every cell stood on, the start included."""

    @property
    def here(self) -> int | None:
        return self.path[-1] if self.path else None

    def refusal(self, move: int) -> str | None:
        puzzle = self.puzzle
        if not 0 <= move < puzzle.grid.count:
            return tr("That square is off the {size} board.", size=puzzle.grid)
        objection = self._objection(move)
        if objection is None and not self.won:
            return None
        *here, to = puzzle.spell([*self.path[-1:], move])
        objection = objection or marked("{to} comes after the finish.")
        return tr(objection, to=to, here="".join(here), **self._particulars(move))

    @abstractmethod
    def _objection(self, cell: int) -> str | None:
        """Why not to move there: a `marked` sentence, with {to} and {here} for the squares."""

    def _particulars(self, cell: int) -> dict[str, object]:
        """Any other fields of the objection."""
        return {}


class StateWalk(Walk, StatePosition):
    """A walk whose legal moves are its rules' successors. Its objections only explain them."""

    puzzle: Any

    def refusal(self, move: int) -> str | None:
        if move in self.onward:
            return None
        return Walk.refusal(self, move) or StatePosition.refusal(self, move)
