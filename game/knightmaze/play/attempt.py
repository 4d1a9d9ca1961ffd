"""One try at a level: the moves, undo and redo, and all that undo must not erase."""

import time
import zlib
from collections.abc import Sequence
from datetime import date
from typing import NamedTuple

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.level import Level, Run
from knightmaze.core.work import Pulse, within
from knightmaze.play import daily
from knightmaze.play.kinds import solve
from knightmaze.play.scoring import Assistance, Help, Result, asked_for, free_help

Turn = tuple[int, ...]
"""The moves that one press made, and that one undo takes back."""

_SECONDS_TO_JUDGE = 10
_SHORTEST_PACED = 1


class Finish(NamedTuple):
    """How an attempt stood when its result went on record."""

    moves: int
    """A checksum of the log."""
    seconds: float
    moves_undone: int
    help_used: tuple[Help, ...]


class Attempt:
    def __init__(self, level: Level) -> None:
        self.level = level
        self.position = level.puzzle.begin()
        self.turns: list[Turn] = []
        """Those before `cursor` have been played; redo plays the others."""
        self.tenths: list[int | None] = []
        """What the clock showed when each turn was first played. Release 1 did not save it."""
        self.cursor = 0
        self.begun = date.today()
        self.seconds = 0.0
        self.moves_undone = 0
        self.help_used: set[Help] = set()
        """That which cost stars. It never shrinks: undo and restart make nobody forget."""
        self.rung = 0
        """How many stages the coach has told of the present position."""
        self.guess: int | None = None
        """The length that the log had when the player began to guess."""
        self.withheld: dict[str, float] = {}
        """Mistakes, with their times, that would give this level away if they came back as puzzles
        before it is finished."""
        self.flags: set[int] = set()
        self.shelved = (0.0, 0)
        """The time and the undone moves that restarts set aside. Redo brings them back."""
        self.free = free_help(level)
        self.solver_moved_last = False
        """Whether the last of `turns` is the solver's, be it played or waiting to be redone."""
        self.held = 0
        """How many moves at the head of the log cannot be undone: they are the puzzle."""
        self.finish: Finish | None = None
        self.tips_done = 0
        self.last_move_at = 0.0
        for move in level.moves[len(self.position.log) :]:
            self.play([move])
        if not self.position.won:
            self.hold_given_moves()

    @property
    def moves(self) -> int:
        return self.level.puzzle.length(self.position.log)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0 and len(self.position.log) > self.held

    @property
    def is_held(self) -> bool:
        """Whether undo has come up against the moves that came with the level."""
        return self.cursor > 0 and not self.can_undo

    @property
    def has_news(self) -> bool:
        """Whether there is anything to save."""
        given = max(len(self.level.moves) - len(self.level.puzzle.opening), 0)
        is_played = self.can_redo or self.cursor != given or self.moves_undone > 0
        # A daily whose clock runs on sight must not have it set back by a reload.
        is_timed = self.seconds >= 1 and daily.date_of(self.level)
        is_marked = self.flags or self.guess is not None
        return bool(
            is_played or is_marked or is_timed or self.help_used or self.rung or self.tips_done
        )

    @property
    def steps_undone(self) -> int:
        """Those that count against the third star: where undo only saves walking back."""
        puzzle = self.level.puzzle
        is_walked = puzzle.spare_percent and not puzzle.is_coached
        return self.moves_undone if is_walked and "undo" not in asked_for(self.level) else 0

    @property
    def assistance(self) -> Assistance:
        return Assistance.of(self.help_used)

    def cost_of(self, help: Help) -> str:
        """A sentence, if using this now would put a star out of reach."""
        after = Assistance.of(self.help_used | {help} - self.free)
        return "" if after is self.assistance else after.cost

    def use(self, help: Help) -> None:
        if help not in self.free:
            self.help_used.add(help)

    def hold_given_moves(self) -> None:
        given = list(self.level.moves)
        self.held = len(given) if self.position.log[: len(given)] == given else 0

    def given_moves_may_lose(self, pulse: Pulse) -> bool:
        """If so, going back through them is the only way on. May run in any thread."""
        answer = solve(self.level.puzzle, self.level.moves, within(_SECONDS_TO_JUDGE, pulse))
        return answer.verdict != "winnable"

    @property
    def can_redo(self) -> bool:
        return self.cursor < len(self.turns)

    def play(self, moves: Sequence[int], *, by_solver: bool = False) -> None:
        """Make one turn. If any of its moves is illegal, none is made."""
        if not moves:
            return
        self._push(moves)
        # Always a new tuple: the store tells which turns it has saved by their identity.
        self.turns[self.cursor :] = [(*moves,)]
        self.tenths[self.cursor :] = [round(self.seconds * 10)]
        self.cursor += 1
        if self.shelved[0]:
            self.finish = None  # After a restart, this is another game against the clock.
        self.shelved, self.solver_moved_last = (0.0, 0), by_solver
        self.last_move_at = time.time()

    def undo(self) -> Turn:
        """The turn taken back, or an empty one."""
        if not self.can_undo:
            return ()
        self.cursor -= 1
        turn = self.turns[self.cursor]
        for _ in turn:
            self.position.pop()
        self.moves_undone += len(turn)
        self.rung = 0
        if len(self.position.log) < (self.guess or 0):
            self.guess = None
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
        """Undo until the log has at most `length` moves, even those that came with the level."""
        if length < self.held:
            self.held = 0
        while len(self.position.log) > length and self.undo():
            pass

    def begin_guess(self) -> None:
        self.guess = len(self.position.log)

    def end_guess(self, *, keep: bool) -> None:
        guess, self.guess = self.guess, None
        if guess is not None and not keep:
            self.go_back_to(guess)

    def restart(self) -> None:
        """Begin again. A slip of the finger loses nothing: redo still works.

        The clock starts afresh, except on a daily, whose time friends compare.
        """
        # A new position, since taking back a million moves would take seconds.
        self.position = self.level.puzzle.begin()
        given: list[Turn] = [(move,) for move in self.level.moves[len(self.position.log) :]]
        if self.turns[: len(given)] != given:
            self.turns, self.tenths = given, [0] * len(given)
        for turn in given:
            self._push(turn)
        self.cursor, self.rung, self.guess = len(given), 0, None
        wiped = 0.0 if daily.date_of(self.level) else self.seconds
        self.shelved = (self.shelved[0] + wiped, self.shelved[1] + self.moves_undone)
        self.seconds, self.moves_undone = self.seconds - wiped, 0

    def note_finish(self) -> bool:
        """Whether this win is a new one. If undo and redo have only led back to the last, the
        attempt stands again as it did then."""
        moves = zlib.crc32(repr(self.position.log).encode())
        if self.finish and self.finish.moves == moves:
            _, self.seconds, self.moves_undone, help_used = self.finish
            self.help_used = set(help_used)
            return False
        self.finish = Finish(moves, self.seconds, self.moves_undone, (*sorted(self.help_used),))
        return True

    def shortest(self, pulse: Pulse) -> int:
        """Moves in the best finish, with those that came with the level."""
        puzzle = self.level.puzzle
        if not puzzle.spare_percent:
            return self.moves
        return puzzle.length(solve(puzzle, self.level.moves, pulse).path)

    def moves_allowed(self, fewest_moves: int) -> int:
        """The most that earn the third star."""
        return fewest_moves * (100 + self.level.puzzle.spare_percent) // 100

    def result(self, fewest_moves: int) -> Result:
        tidy = self.moves + self.steps_undone <= self.moves_allowed(fewest_moves)
        return Result(self.seconds, self.moves, self.assistance, tidy, self.solver_moved_last)

    def run(self) -> Run:
        return Run(tuple(self.position.log), self.seconds, bool(self.help_used), self._pace())

    def _pace(self) -> tuple[float, ...]:
        if self.seconds < _SHORTEST_PACED:
            return ()
        played = zip(self.turns[: self.cursor], self.tenths, strict=False)
        times = [tenths for turn, tenths in played for _ in turn]
        known = [min(each / 10 / self.seconds, 1) for each in times[:-1] if each is not None]
        known.append(1)
        # Moves of unknown time come first, and share evenly what is before the others.
        unknown = len(times) - len(known)
        return (*(known[0] * (n + 1) / (unknown + 1) for n in range(unknown)), *sorted(known))

    def _push(self, moves: Sequence[int]) -> None:
        length = len(self.position.log)
        try:
            for move in moves:
                self.position.push(move)
        except IllegalMoveError:
            while len(self.position.log) > length:
                self.position.pop()
            raise
        self.rung = 0
