"""The rules of a knight maze: cross the stepping stones from start to exit by knight's jumps."""

from collections import Counter
from dataclasses import dataclass
from typing import Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Position, Puzzle
from knightmaze.core.words import Words, flags_to_word, word_to_flags


@dataclass(frozen=True)
class Stones(Puzzle):
    stones: frozenset[int]
    start: int
    exit: int

    kind = "knight-maze"
    noun = "knight maze"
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


class Crossing(Position):
    """A crossing in progress. A stone may be stood on any number of times."""

    puzzle: Stones

    def __init__(self, stones: Stones) -> None:
        self.puzzle = stones
        self.path = [stones.start]
        self.jumps_made: Counter[tuple[int, int]] = Counter()
        """How often each pair of stones was jumped. An even count has been backed out of."""

    @property
    def won(self) -> bool:
        return self.path[-1] == self.puzzle.exit

    def _objection(self, cell: int) -> str | None:
        if cell not in self.puzzle.stones:
            return "There is no stone on {to}."
        if cell not in self.puzzle.jumps(self.path[-1]):
            return "{to} is not a knight's move from {here}."
        return None

    def _enter(self, cell: int) -> None:
        self.jumps_made[min(cell, self.path[-1]), max(cell, self.path[-1])] += 1

    def _leave(self, cell: int) -> None:
        self.jumps_made[min(cell, self.path[-1]), max(cell, self.path[-1])] -= 1


PUZZLE = Stones
