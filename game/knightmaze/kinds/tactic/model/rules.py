"""The rules of a tactic: a tour has been begun, and the next move must keep it alive."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.walk import Walk, WalkPuzzle
from knightmaze.core.words import Words, unreadable
from knightmaze.core.work import unwatched
from knightmaze.kinds.tour.model.exact import tour_from
from knightmaze.kinds.tour.model.ideas import LONGEST_PUZZLE_SIDE
from knightmaze.kinds.tour.model.objections import Objection, objections
from knightmaze.kinds.tour.model.rules import Board, Tour
from knightmaze.language import current, marked, tr


@dataclass(frozen=True)
class Tactic(WalkPuzzle):
    """A seeded one has exactly one answer. One from a player's own game may have several."""

    path: tuple[int, ...] = ()
    holes: frozenset[int] = frozenset()
    closed: bool = False
    finish: int | None = None

    kind = "tactic"
    noun = marked("tactic")
    code_name = "turn"
    steps = KNIGHT_STEPS
    fewest_cells = 1
    longest_side = LONGEST_PUZZLE_SIDE
    spare_percent = 0
    hint_gives = "counts"
    is_timed_on_sight = True

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        if not self.path or not self.tour.legal_moves():
            raise KnightmazeError(tr("A tactic needs a tour that has begun and has a move left."))

    @classmethod
    def at(cls, board: Board, path: Sequence[int]) -> Self:
        board.check_alone()
        return cls(board.grid, tuple(path), board.holes, board.closed, board.finish)

    @property
    def must_close(self) -> bool:
        return self.closed

    @cached_property
    def board(self) -> Board:
        return Board(self.grid, self.holes, self.closed, finish=self.finish)

    @cached_property
    def tour(self) -> Tour:
        """As it stands before the move. Never change it."""
        tour = self.board.replay(self.path)
        assert isinstance(tour, Tour)
        return tour

    @cached_property
    def finishes(self) -> dict[int, tuple[int, ...]]:
        """For each move that keeps the tour alive, one whole tour."""
        moves = self.tour.legal_moves()
        return {move: tour for move in moves if (tour := tour_from(self.board, (*self.path, move)))}

    @cached_property
    def _objections_by_language(self) -> dict[str, list[Objection]]:
        return {}

    @property
    def objections(self) -> list[Objection]:
        """To all the other moves, the most tempting first."""
        known, language = self._objections_by_language, current().code
        if language not in known:
            losing = set(self.tour.legal_moves()).difference(self.finishes)
            known[language] = objections(self.board, self.path, losing)
        return known[language]

    def objection(self, move: int) -> Objection:
        """To one wrong move."""
        return replace(next(each for each in self.objections if move in each.moves), moves=(move,))

    @property
    def opening(self) -> tuple[int, ...]:
        return self.path

    def within(self, log: Sequence[int]) -> tuple[Board, Sequence[int]]:
        return self.board, log or self.path

    def length(self, log: Sequence[int]) -> int:
        return max(len(log) - len(self.path), 0)

    def begin(self) -> "TacticPosition":
        return TacticPosition(self)

    def check_log(self, log: Sequence[int]) -> None:
        if tuple(log[: len(self.path)]) != self.path:
            raise KnightmazeError(tr("Those moves do not begin with the tactic's own."))
        self.replay(log)

    def to_words(self) -> list[str]:
        first, steps = self.pack(self.path)
        return [*self.board.to_words(), "p" + first, "j" + steps]

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        board = Board.from_words(grid, words)
        if board.start is not None:
            raise unreadable("s" + grid.name(board.start))
        return cls.at(board, board.unpack(words.required("p"), words.required("j"), unwatched))


class TacticPosition(Walk):
    """A tactic before its one move, or after it."""

    puzzle: Tactic

    @property
    def move(self) -> int | None:
        return self.path[-1] if len(self.path) > len(self.puzzle.path) else None

    @property
    def won(self) -> bool:
        return self.move is not None and self.move in self.puzzle.finishes

    def legal_moves(self) -> list[int]:
        return self.puzzle.tour.legal_moves() if self.move is None else []

    def refusal(self, move: int) -> str | None:
        return self._objection(move) or self.puzzle.tour.refusal(move)

    def _objection(self, cell: int) -> str | None:
        return None if self.move is None else tr("A tactic is one move. Undo it to try another.")


def grade_by_counts(counts: Mapping[int, int], answer: int) -> str:
    """What Warnsdorff's rule makes of it: it finds the answer, may find it, or misses it."""
    rival = min(count for move, count in counts.items() if move != answer)
    return "easy" if counts[answer] < rival else "medium" if counts[answer] == rival else "hard"
