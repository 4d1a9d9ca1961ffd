"""One try at a level: the moves, undo and redo, and all that undo must not erase."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.level import Level, Run
from knightmaze.core.work import Pulse
from knightmaze.kinds.table import solve

Help = Literal["hint", "coach", "solver"]
Turn = tuple[int, ...]
"""The moves that one press made, and that one undo takes back."""


@dataclass(frozen=True)
class Result:
    """How a finished attempt went."""

    seconds: float
    moves: int
    assisted: bool
    tidy: bool
    """Near the shortest way or, where every finish is as long as another, without undo."""

    @property
    def stars(self) -> int:
        return 1 if self.assisted else 2 + self.tidy


class Attempt:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.position = level.puzzle.begin()
        self.turns: list[Turn] = []
        """Those before `cursor` have been played; redo plays the others."""
        self.cursor = 0
        self.seconds = 0.0
        self.moves_undone = 0
        self.help_used: set[Help] = set()
        """Never shrinks: neither undo nor restart makes the player forget the answer."""
        self.flags: set[int] = set()
        self.shelved = (0.0, 0)
        """The time and the undone moves that restarts set aside. Redo brings them back."""
        for move in level.moves[len(self.position.log) :]:
            self.play([move])

    @property
    def moves(self) -> int:
        return self.level.puzzle.length(self.position.log)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def play(self, moves: Sequence[int]) -> None:
        """Make one turn. If any of its moves is illegal, none is made."""
        if not moves:
            return
        self._push(moves)
        # Always a new tuple: the store tells which turns it has saved by their identity.
        self.turns[self.cursor :] = [(*moves,)]
        self.cursor += 1
        self.shelved = (0.0, 0)

    def undo(self) -> Turn:
        """The turn taken back, or an empty one."""
        if not self.can_undo:
            return ()
        self.cursor -= 1
        turn = self.turns[self.cursor]
        for _ in turn:
            self.position.pop()
        self.moves_undone += len(turn)
        return turn

    def redo(self) -> Turn:
        """The turn played again, or an empty one."""
        if not self.can_redo:
            return ()
        turn = self.turns[self.cursor]
        self._push(turn)
        self.cursor += 1
        seconds, moves_undone = self.shelved
        self.seconds += seconds
        self.moves_undone += moves_undone
        self.shelved = (0.0, 0)
        return turn

    def go_back_to(self, length: int) -> None:
        """Undo until the log has at most `length` moves."""
        while len(self.position.log) > length and self.undo():
            pass

    def restart(self) -> None:
        """Begin again with a fresh clock. A slip of the finger loses nothing: redo still works."""
        # A new position, since taking back a million moves would take seconds.
        self.position = self.level.puzzle.begin()
        given: list[Turn] = [(move,) for move in self.level.moves[len(self.position.log) :]]
        if self.turns[: len(given)] != given:
            self.turns = given
        for turn in given:
            self._push(turn)
        self.cursor = len(given)
        self.shelved = (self.shelved[0] + self.seconds, self.shelved[1] + self.moves_undone)
        self.seconds, self.moves_undone = 0.0, 0

    def shortest(self, pulse: Pulse) -> int:
        """Moves in the best finish, with those that came with the level."""
        puzzle = self.level.puzzle
        return puzzle.length(solve(puzzle, self.level.moves, pulse).path)

    def result(self, fewest_moves: int) -> Result:
        allowed = fewest_moves * (100 + self.level.puzzle.spare_percent) // 100
        tidy = self.moves + self.moves_undone <= allowed
        return Result(self.seconds, self.moves, bool(self.help_used), tidy)

    def run(self) -> Run:
        return Run(tuple(self.position.log), self.seconds, bool(self.help_used))

    def _push(self, moves: Sequence[int]) -> None:
        length = len(self.position.log)
        try:
            for move in moves:
                self.position.push(move)
        except IllegalMoveError:
            while len(self.position.log) > length:
                self.position.pop()
            raise
