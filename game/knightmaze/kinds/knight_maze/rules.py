"""The rules of a knight maze: cross the stepping stones from start to exit by knight's jumps."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Reason
from knightmaze.core.states import StatePuzzle
from knightmaze.core.walk import StateWalk, WalkPuzzle
from knightmaze.core.words import Words, flags_to_word, word_to_flags
from knightmaze.language import marked, tr


@dataclass(frozen=True)
class Stones(WalkPuzzle, StatePuzzle):
    """A state is the stone on which the knight stands."""

    stones: frozenset[int]
    start: int
    exit: int

    kind = "knight-maze"
    noun = marked("knight maze")
    code_name = "stones"
    steps = KNIGHT_STEPS
    fewest_cells = 6
    longest_side = 200

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        cells = {*self.stones, self.start, self.exit}
        if not 0 <= min(cells) <= max(cells) < self.grid.count:
            raise KnightmazeError(f"A stone is off the {self.grid} board.")
        for role, cell in (("start", self.start), ("exit", self.exit)):
            if cell not in self.stones:
                raise KnightmazeError(f"The {role}, {self.grid.name(cell)}, is not on a stone.")
        if self.start == self.exit:
            raise KnightmazeError(f"The start and the exit are both {self.grid.name(self.exit)}.")

    def jumps(self, cell: int) -> list[int]:
        """The stones a knight's move away."""
        return [to for to in self.grid.around(cell, KNIGHT_STEPS) if to in self.stones]

    @property
    def opening(self) -> tuple[int, ...]:
        return (self.start,)

    @property
    def first_state(self) -> int:
        return self.start

    def successors(self, state: int) -> dict[int, int]:
        return {to: to for to in self.grid.around(state, KNIGHT_STEPS) if to in self.stones}

    def is_won(self, state: int) -> bool:
        return state == self.exit

    def why_lost(self, state: int) -> Reason:
        start, exit_ = self.grid.names((self.start, self.exit))
        sentence = tr(
            "No jumps from stone to stone lead from {start} to the exit, {exit}.",
            start=start,
            exit=exit_,
        )
        return Reason("exit-cut-off", sentence, (self.exit,))

    def begin(self) -> "Crossing":
        return Crossing(self)

    def to_words(self) -> list[str]:
        flags = bytes(cell in self.stones for cell in range(self.grid.count))
        start, exit_ = self.grid.names((self.start, self.exit))
        return ["s" + start, "e" + exit_, "p" + flags_to_word(flags)]

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        flags = word_to_flags(words.required("p"), grid.count)
        stones = frozenset(cell for cell, is_stone in enumerate(flags) if is_stone)
        return cls(grid, stones, grid.square(words.required("s")), grid.square(words.required("e")))


class Crossing(StateWalk):
    """A crossing in progress. A stone may be stood on any number of times."""

    puzzle: Stones

    def __init__(self, stones: Stones) -> None:
        super().__init__(stones)
        self.jumps_made: Counter[tuple[int, int]] = Counter()
        """How often each pair of stones was jumped. An even count has been backed out of."""

    def _objection(self, cell: int) -> str | None:
        if cell not in self.puzzle.stones:
            return marked("There is no stone on {to}.")
        if cell not in self.puzzle.jumps(self.path[-1]):
            return marked("{to} is not a knight's move from {here}.")
        return None

    def _enter(self, cell: int) -> None:
        super()._enter(cell)
        self.jumps_made[min(cell, self.path[-1]), max(cell, self.path[-1])] += 1

    def _leave(self, cell: int) -> None:
        super()._leave(cell)
        self.jumps_made[min(cell, self.path[-1]), max(cell, self.path[-1])] -= 1


PUZZLE = Stones
