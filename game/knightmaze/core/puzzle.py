"""The contract that every kind of puzzle meets.

A puzzle is frozen data. A move is a number whose meaning is the puzzle's own: it alone spells and
packs one. A position is what follows from a log of moves.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, Literal, Self

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.words import Words, pack_numbers, unpack_numbers, unreadable
from knightmaze.core.work import OutOfTime, Pulse, paced
from knightmaze.language import marked, tr, trn

Move = int
Verdict = Literal["winnable", "lost", "unknown"]
GAVE_UP = marked("Not decided: there are too many ways to try.")
"""What "unknown" means where there was no time limit: the solver reached its bound on memory."""


@dataclass(frozen=True)
class Reason:
    """Why a position is lost: a sentence for the player and the cells to light up."""

    kind: str
    sentence: str
    cells: tuple[int, ...] = ()
    others: tuple[int, ...] = ()
    """A second group that the sentence speaks of, such as the neighbours that `cells` share."""
    jumps: tuple[tuple[int, int], ...] = ()
    """Those that the sentence says are forced."""
    lines: tuple[tuple[int, ...], ...] = ()
    """Ways to play on, which all lose. The rest is of the position at the end of the first."""

    def supposed(self, here: int) -> tuple[tuple[int, int], ...]:
        """The jumps of its first line, from `here`. All the lines at once would be a tangle."""
        return tuple(pairwise((here, *self.lines[0]))) if self.lines else ()


@dataclass(frozen=True)
class Answer:
    """What a solver found. If winnable, `path` is the whole game's log, the given moves first."""

    verdict: Verdict
    path: tuple[Move, ...] = ()
    reason: Reason | None = None

    def decided(self) -> Self:
        """For work that cannot go on with "unknown"."""
        if self.verdict == "unknown":
            raise OutOfTime
        return self


@dataclass(frozen=True)
class Puzzle(ABC):
    """Making one checks it, so no puzzle that exists can crash the game. It may be unsolvable."""

    grid: Grid

    kind: ClassVar[str]
    noun: ClassVar[str]
    """What to call it in a sentence."""
    code_name: ClassVar[str]
    """The first word of a code that spells the puzzle out."""
    fewest_cells: ClassVar[int]
    longest_side: ClassVar[int]
    spare_percent: ClassVar[int] = 20
    """How many more moves than the fewest still earn the third star. 0 if length is no merit."""
    hint_gives: ClassVar[Literal["counts", "where", "move"]] = "move"
    """What the Hint key asks for: the counts, or a rung of the coach's."""
    is_timed_on_sight: ClassVar[bool] = False
    """Whether the clock starts before the first move, since all the thinking does."""

    @classmethod
    def check_size(cls, grid: Grid) -> None:
        if min(grid.width, grid.height) < 1 or grid.count < cls.fewest_cells:
            raise KnightmazeError(
                trn(
                    "{size} is too small: a {puzzle} needs at least {count} cell.",
                    "{size} is too small: a {puzzle} needs at least {count} cells.",
                    cls.fewest_cells,
                    size=grid,
                    puzzle=tr(cls.noun),
                )
            )
        if max(grid.width, grid.height) > cls.longest_side:
            raise KnightmazeError(
                tr(
                    "{size} is too big: a {puzzle} can be up to {most}.",
                    size=grid,
                    puzzle=tr(cls.noun),
                    most=Grid(cls.longest_side, cls.longest_side),
                )
            )

    @abstractmethod
    def begin(self) -> "Position":
        """The position before the player's first move."""

    @abstractmethod
    def to_words(self) -> list[str]:
        """The words that spell this puzzle out in a share code."""

    @classmethod
    @abstractmethod
    def from_words(cls, grid: Grid, words: Words) -> Self: ...

    @property
    def title(self) -> str:
        """What to head it with, where that says more than its kind's title. It is for `tr`."""
        return ""

    @property
    def opening(self) -> tuple[Move, ...]:
        """What every log begins with, such as a walk's start."""
        return ()

    @property
    def is_coached(self) -> bool:
        """Whether a move can lose it, so that the general coach has to judge each."""
        return False

    @property
    def must_close(self) -> bool:
        """Whether it has to end a move away from its start."""
        return False

    def within(self, log: Sequence[Move]) -> tuple["Puzzle", Sequence[Move]]:
        """The whole game that this puzzle is a moment of, and its log. Most are the whole."""
        return self, log

    def length(self, log: Sequence[Move]) -> int:
        """How many moves a player would say that this game has."""
        return len(log)

    def move_number(self, log: Sequence[Move]) -> int:
        """What the board calls the last of these moves."""
        return self.length(log)

    def way(self, moves: Sequence[Move]) -> Sequence[int]:
        """The cells over which these moves take the piece, if there is one."""
        return ()

    def spell(self, moves: Iterable[Move]) -> list[str]:
        """A word for each move. Unless a kind says otherwise, a move is a square."""
        return self.grid.names(moves)

    def read_moves(self, words: str | Iterable[str]) -> list[Move]:
        """The moves that `spell` wrote, as a list or in one text. They may be illegal."""
        return self.grid.squares(words)

    def pack(self, log: Sequence[Move]) -> tuple[str, str]:
        """The two words that stand for a log in a share code."""
        bits = max(1, max(log).bit_length())
        return f"b{bits}", pack_numbers(log, bits)

    def unpack(self, first: str, second: str, pulse: Pulse) -> tuple[Move, ...]:
        """The log that `pack` wrote. Whether its moves are legal is for the level to check."""
        bits = {f"b{bits}": bits for bits in range(1, 64)}.get(first)
        if bits is None:
            raise unreadable(first)
        return tuple(paced(unpack_numbers(second, bits), pulse))

    def check_log(self, log: Sequence[Move]) -> None:
        """Raise the error that `replay` would. A kind may know a quicker way to find none."""
        self.replay(log)

    def replay(self, log: Iterable[Move]) -> "Position":
        """The position at the end of `log`, which includes the opening. Every move is checked."""
        position, opening = self.begin(), self.opening
        for index, move in enumerate(log):
            try:
                if index >= len(opening):
                    position.push(move)
                elif move != opening[index]:
                    raise IllegalMoveError(
                        tr(
                            "this {puzzle} starts on {square}.",
                            puzzle=tr(self.noun),
                            square=self.spell(opening)[0],
                        )
                    )
            except IllegalMoveError as error:
                raise IllegalMoveError(
                    tr("Move {number} is illegal: {cause}", number=index + 1, cause=error)
                ) from None
        return position


class Position(ABC):
    """A game in progress. `push` and `pop` cost the same on any size of board."""

    puzzle: Puzzle

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.log: list[Move] = list(puzzle.opening)
        """Every move, in order. Change it only by `push` and `pop`."""

    @property
    @abstractmethod
    def won(self) -> bool: ...

    @property
    def stuck(self) -> bool:
        return bool(self.log) and not self.won and not self.legal_moves()

    @property
    def threads(self) -> tuple[tuple[int, ...], ...]:
        """Once it is won: each knight's squares in their order, if the game draws a tour."""
        return ()

    @abstractmethod
    def legal_moves(self) -> list[Move]:
        """None once the game is won."""

    @abstractmethod
    def refusal(self, move: Move) -> str | None:
        """The sentence that says why this move is illegal, or None if it is legal.

        A damaged code or save may hold any number at all.
        """

    def push(self, move: Move) -> None:
        if refusal := self.refusal(move):
            raise IllegalMoveError(refusal)
        self._enter(move)
        self.log.append(move)

    def pop(self) -> Move:
        move = self.log.pop()
        self._leave(move)
        return move

    def stretch(self, route: Sequence[Move], first: int) -> Sequence[Move]:
        """The moves from `route[first]` on that a player would make as one turn."""
        return route[first : first + 1]

    def glimpsed(self) -> list[int]:
        """Cells that it shows although its log does not account for them, as in fog."""
        return []

    def recall(self, glimpsed: Sequence[int]) -> None:  # noqa: B027
        """Take back what `glimpsed` gave."""

    def _enter(self, move: Move) -> None:  # noqa: B027
        """Called before `move` joins the log."""

    def _leave(self, move: Move) -> None:  # noqa: B027
        """Called after `move` has left the log."""
