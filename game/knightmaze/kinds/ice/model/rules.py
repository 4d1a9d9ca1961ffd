"""The rules of ice: each slide ends at the edge, at a rock, on snow or on the exit.

A slide is named by the square where it ends, and collects the targets that it crosses.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self, cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import SIDE_STEPS, Grid, Step
from knightmaze.core.puzzle import Reason
from knightmaze.core.search import breadth_first
from knightmaze.core.walk import RoutePuzzle, StateWalk
from knightmaze.core.words import Words, cells_to_word, word_to_cells
from knightmaze.language import marked, tr
from knightmaze.language.phrases import listed

MOST_TARGETS = 6
LAYERS = {"rocks": "r", "snow": "n", "targets": "t"}
"""The fields that are sets of cells, each with the letter that begins its word in a code."""

State = tuple[int, frozenset[int]]
"""Where the player rests, and the targets still to collect."""


@dataclass(frozen=True)
class Rink(RoutePuzzle):
    rocks: frozenset[int]
    start: int
    exit: int
    snow: frozenset[int] = frozenset()
    targets: frozenset[int] = frozenset()

    kind = "ice"
    noun = marked("maze on ice")
    code_name = "ice"
    steps = SIDE_STEPS
    fewest_cells = 2
    longest_side = 40

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        cells = sorted((self.start, self.exit, *self.rocks, *self.snow, *self.targets))
        if not 0 <= cells[0] <= cells[-1] < self.grid.count:
            raise KnightmazeError(tr("That square is off the {size} board.", size=self.grid))
        if len(set(cells)) < len(cells):
            square = self.grid.name(next(a for a, b in pairwise(cells) if a == b))
            raise KnightmazeError(
                tr("There is room for only one thing on {square}.", square=square)
            )
        if len(self.targets) > MOST_TARGETS:
            raise KnightmazeError(tr("Ice can have at most {most} targets.", most=MOST_TARGETS))

    def slide(self, cell: int, step: Step) -> range:
        """The cells entered, the last being where it ends. It is empty if the way is blocked."""
        width, stride = self.grid.width, step[1] * self.grid.width + step[0]
        row, column = divmod(cell, width)
        room = (column, width - 1 - column, row, self.grid.height - 1 - row)[SIDE_STEPS.index(step)]
        end = cell
        for _ in range(room):
            if end + stride in self.rocks:
                break
            end += stride
            if end == self.exit or end in self.snow:
                break
        return range(cell + stride, end + stride, stride)

    def slides(self, cell: int) -> list[range]:
        if (found := self._slides.get(cell)) is None:
            every = (self.slide(cell, step) for step in SIDE_STEPS)
            found = self._slides[cell] = [slide for slide in every if slide]
        return found

    @cached_property
    def _slides(self) -> dict[int, list[range]]:
        return {}

    def rests(self, cell: int) -> list[int]:
        """Every square on which slides from this one can end, itself first."""
        visits = breadth_first(cell, lambda at: [slide[-1] for slide in self.slides(at)])
        return [rest for rest, _ in visits]

    def heading(self, origin: int, target: int) -> Step:
        right, down = self.grid.step_between(origin, target)
        return (right > 0) - (right < 0), (down > 0) - (down < 0)

    @property
    def is_coached(self) -> bool:
        return True

    def state_on(self, cell: int) -> State:
        return cell, self.targets

    def successors(self, state: State) -> dict[int, State]:
        cell, left = state
        return {way[-1]: (way[-1], left and left.difference(way)) for way in self.slides(cell)}

    def is_won(self, state: State) -> bool:
        return state[0] == self.exit and not state[1]

    def why_lost(self, state: State) -> Reason:
        here, left = state
        rests = self.rests(here)
        if self.exit not in rests:
            sentence = tr(
                "No slides from {here} lead to the exit, {exit}.",
                here=self.grid.name(here),
                exit=self.grid.name(self.exit),
            )
            return Reason("exit-cut-off", sentence, (self.exit,), tuple(sorted(rests)))
        missed = left.difference(*(slide for cell in rests for slide in self.slides(cell)))
        cells: tuple[int, ...]
        if missed:
            kind, cells = "target-cut-off", (min(missed),)
            sentence = marked("No slides from {here} cross the treasure on {squares}.")
        else:
            kind, cells = "targets-clash", tuple(self.grid.by_name(left))
            sentence = marked("No way from {here} to the exit collects what is left: {squares}.")
        names = {"here": self.grid.name(here), "squares": listed(self.spell(cells))}
        return Reason(kind, tr(sentence, **names), cells)

    def begin(self) -> "Skate":
        return Skate(self)

    def replay(self, log: Iterable[int]) -> "Skate":
        return cast(Skate, super().replay(log))

    def _numbers_of(self, log: Sequence[int]) -> list[int]:
        return [SIDE_STEPS.index(self.heading(*move)) for move in pairwise(log)]

    def _after(self, cell: int, number: int) -> int:
        """A blocked slide stays where it is, which the level then refuses."""
        return (self.slide(cell, SIDE_STEPS[number]) or [cell])[-1]

    def to_words(self) -> list[str]:
        words = ["s" + self.grid.name(self.start), "e" + self.grid.name(self.exit)]
        for name, letter in LAYERS.items():
            if cells := getattr(self, name):
                words.append(letter + cells_to_word(cells, self.grid.count))
        return words

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        layers = {name: word_to_cells(words.after(at), grid.count) for name, at in LAYERS.items()}
        start, exit_ = grid.square(words.required("s")), grid.square(words.required("e"))
        return cls(grid, start=start, exit=exit_, **layers)


class Skate(StateWalk):
    """A game on ice. Its path is the squares rested on."""

    puzzle: Rink

    @property
    def targets_left(self) -> frozenset[int]:
        state: State = self.state
        return state[1]

    def _objection(self, cell: int) -> str | None:
        rink, here = self.puzzle, self.path[-1]
        if cell in rink.rocks:
            return marked("There is a rock on {to}.")
        if rink.heading(here, cell) not in SIDE_STEPS:
            return marked("{to} is not straight left, right, up or down from {here}.")
        slide = rink.slide(here, rink.heading(here, cell))
        if cell not in slide:
            return marked("Something stops you on the way from {here} to {to}.")
        return None if cell == slide[-1] else marked("Nothing would stop you on {to}.")
