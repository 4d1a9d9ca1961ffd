import re
from dataclasses import dataclass

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import file_name
from knightmaze.core.states import StatePosition, StatePuzzle
from knightmaze.core.words import flags_to_word, word_to_flags


@dataclass(frozen=True)
class Lamps(StatePuzzle):
    """A move is a row or, after the rows, a column. A state is the set of those flipped."""

    lit: frozenset[int]

    kind = "lamps"
    noun = "panel"
    code_name = "lit"
    fewest_cells = 4
    longest_side = 7
    first_state = frozenset()

    @property
    def lines(self):
        ranks = [f"rank{self.grid.height - row}" for row in range(self.grid.height)]
        return ranks + [f"file{file_name(column)}" for column in range(self.grid.width)]

    def shining(self, state):
        def is_flipped(cell):
            column, row = self.grid.locate(cell)
            return (row in state) != (self.grid.height + column in state)

        return self.lit ^ set(filter(is_flipped, range(self.grid.count)))

    def successors(self, state):
        return {line: state | {line} for line in range(len(self.lines)) if line not in state}

    def is_won(self, state):
        return not self.shining(state)

    def begin(self):
        return StatePosition(self)

    def spell(self, moves):
        return [self.lines[move] for move in moves]

    def read_moves(self, words):
        words = re.findall(r"\w+", words) if isinstance(words, str) else list(words)
        for word in words:
            if word not in self.lines:
                raise KnightmazeError(f"{quote(word)} is not a rank or a file.")
        return [self.lines.index(word) for word in words]

    def to_words(self):
        return ["p" + flags_to_word(bytes(cell in self.lit for cell in range(self.grid.count)))]

    @classmethod
    def from_words(cls, grid, words):
        flags = word_to_flags(words.required("p"), grid.count)
        return cls(grid, frozenset(cell for cell, is_lit in enumerate(flags) if is_lit))
