"""The rules of a clue tour: write numbers and draw links anywhere, until the numbers are a tour.

A wrong number is a legal move, since it can be rubbed out again.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Self, cast

from knightmaze.core.errors import IllegalMoveError, KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Move, Position, Puzzle
from knightmaze.core.words import (
    Words,
    cells_to_word,
    pack_numbers,
    unpack_numbers,
    unreadable,
    word_to_cells,
)
from knightmaze.kinds.clue_tour.model.logic.notes import Entry, Link, Notes
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr

_DOWNWARDS = KNIGHT_STEPS[4:]
"""A link is stored from its upper square."""
_OUT_OF_RANGE = marked("There is no {number} here: the numbers go from 1 to {last}.")


@dataclass(frozen=True)
class ClueTour(Puzzle):
    holes: frozenset[int] = frozenset()
    clues: tuple[Entry, ...] = ()
    """(square, number), in reading order."""

    kind = "clue-tour"
    noun = marked("clue tour")
    code_name = "numbers"
    fewest_cells = 1
    longest_side = 16
    spare_percent = 0
    hint_gives = "where"

    def __post_init__(self) -> None:
        self.check_size(self.grid)
        object.__setattr__(self, "clues", tuple(sorted(self.clues)))
        name, last = self.grid.name, self.last
        seen: dict[int, int] = {}
        for square, number in self.clues:
            if not 0 <= square < self.grid.count or square in {*self.holes, *seen.values()}:
                raise KnightmazeError(tr("{number} has no square of its own.", number=number))
            if not 1 <= number <= last:
                raise KnightmazeError(tr(_OUT_OF_RANGE, number=number, last=last))
            if seen.setdefault(number, square) != square:
                raise KnightmazeError(
                    tr(
                        "{number} is on both {one} and {other}.",
                        number=number,
                        one=name(seen[number]),
                        other=name(square),
                    )
                )

    @cached_property
    def board(self) -> Board:
        return Board(self.grid, self.holes)

    @property
    def last(self) -> int:
        return self.board.square_count

    @cached_property
    def given(self) -> Mapping[int, int]:
        """The clues, by square."""
        return dict(self.clues)

    def notes(self) -> Notes:
        return Notes(self.board, self.clues)

    def begin(self) -> "Filling":
        return Filling(self)

    def replay(self, log: Iterable[Move]) -> "Filling":
        return cast(Filling, super().replay(log))

    def to_words(self) -> list[str]:
        if not self.clues:
            return self.board.to_words()
        numbers = pack_numbers(list(self.given.values()), self.last.bit_length())
        return [
            *self.board.to_words(),
            "g" + cells_to_word(self.given, self.grid.count),
            "n" + numbers,
        ]

    @classmethod
    def from_words(cls, grid: Grid, words: Words) -> Self:
        holes = word_to_cells(words.after("h"), grid.count)
        squares = sorted(word_to_cells(words.after("g"), grid.count))
        if not squares:
            return cls(grid, holes)
        word = words.required("n")
        numbers = list(unpack_numbers(word, cls(grid, holes).last.bit_length()))
        if len(numbers) != len(squares):
            raise unreadable(word)
        return cls(grid, holes, tuple(zip(squares, numbers, strict=True)))

    def move(self, stroke: Stroke) -> Move:
        """Codes and saves hold these. A square has 1 to erase, `last` to write, 4 + 4 for links."""
        (verb, square, value), last = stroke, self.last
        if verb == "write" and not 1 <= value <= last:
            raise IllegalMoveError(tr(_OUT_OF_RANGE, number=value, last=last))
        if verb in ("link", "unlink"):
            square, other = sorted((square, value))
            if (step := self.grid.step_between(square, other)) not in _DOWNWARDS:
                to, here = self.grid.names((value, stroke.square))
                raise IllegalMoveError(
                    tr("{to} is not a knight's move from {here}.", to=to, here=here)
                )
            value = last + 1 + _DOWNWARDS.index(step) + 4 * (verb == "unlink")
        return square * (last + 9) + value

    def stroke(self, move: Move) -> Stroke | None:
        """None if it reaches off the board."""
        square, value = divmod(move, self.last + 9)
        if not 0 <= square < self.grid.count:
            return None
        if value <= self.last:
            return Stroke("write" if value else "erase", square, value)
        undoes, index = divmod(value - self.last - 1, 4)
        other = self.grid.step(square, _DOWNWARDS[index])
        return None if other is None else Stroke("unlink" if undoes else "link", square, other)

    def strokes(self, moves: Iterable[Move]) -> list[Stroke]:
        return [stroke for stroke in map(self.stroke, moves) if stroke]

    def length(self, log: Sequence[Move]) -> int:
        """Only numbers count: a link is thinking aloud."""
        return sum(stroke.verb == "write" for stroke in self.strokes(log))

    def spell(self, moves: Iterable[Move]) -> list[str]:
        return [stroke.to_word(self.grid) for stroke in self.strokes(moves)]

    def read_moves(self, words: str | Iterable[str]) -> list[Move]:
        if isinstance(words, str):
            words = re.findall(r"[^\s,;]+", words)
        return [self.move(Stroke.from_word(word, self.grid)) for word in words]


class Filling(Position):
    """A clue tour as the player has filled it in so far."""

    puzzle: ClueTour

    def __init__(self, puzzle: ClueTour) -> None:
        super().__init__(puzzle)
        self.numbers = dict(puzzle.clues)
        """By square: the clues and the player's own."""
        self.links: set[Link] = set()
        """Those that the player drew, each with its lower cell first."""
        self._overwritten: list[int] = []

    def notes(self) -> Notes:
        return Notes(self.puzzle.board, self.numbers.items(), sorted(self.links))

    def square_of(self, number: int) -> int | None:
        return next((square for square, each in self.numbers.items() if each == number), None)

    def links_at(self, square: int) -> list[Link]:
        return sorted(link for link in self.links if square in link)

    @property
    def missing(self) -> list[int]:
        return sorted(set(range(1, self.puzzle.last + 1)).difference(self.numbers.values()))

    @property
    def threads(self) -> tuple[tuple[int, ...], ...]:
        return (tuple(sorted(self.numbers, key=self.numbers.__getitem__)),)

    @property
    def won(self) -> bool:
        if len(self.numbers) < self.puzzle.last:
            return False
        jumps = self.puzzle.board.jumps
        return all(to in jumps[here] for here, to in pairwise(*self.threads))

    @property
    def stuck(self) -> bool:
        return False

    def legal_moves(self) -> list[Move]:
        if self.won:
            return []
        puzzle, missing = self.puzzle, self.missing
        free = sorted(set(range(puzzle.grid.count)).difference(puzzle.holes, puzzle.given))
        strokes = [Stroke("write", square, number) for square in free for number in missing]
        strokes += (Stroke("erase", square) for square in free if square in self.numbers)
        strokes += (
            Stroke("unlink" if (square, other) in self.links else "link", square, other)
            for square, jumps in enumerate(puzzle.board.jumps)
            for other in jumps
            if square < other
        )
        return [puzzle.move(stroke) for stroke in strokes if not self._objection(stroke)]

    def refusal(self, move: Move) -> str | None:
        if (stroke := self.puzzle.stroke(move)) is None:
            return tr("That square is off the {size} board.", size=self.puzzle.grid)
        return tr("The tour is already finished.") if self.won else self._objection(stroke)

    def _objection(self, stroke: Stroke) -> str | None:
        verb, square, value = stroke
        name, is_link = self.puzzle.grid.name, verb in ("link", "unlink")
        for end in (square, value) if is_link else (square,):
            if end in self.puzzle.holes:
                return tr("{square} is a hole.", square=name(end))
        if is_link:
            return self._link_objection(stroke)
        if square in self.puzzle.given:
            return tr("The number on {square} is given, and stays.", square=name(square))
        if verb == "erase" and square not in self.numbers:
            return tr("There is nothing to erase on {square}.", square=name(square))
        if verb == "write" and (taken := self.square_of(value)) is not None:
            return tr("{number} is already on {square}.", number=value, square=name(taken))
        return None

    def _link_objection(self, stroke: Stroke) -> str | None:
        verb, ends = stroke.verb, (stroke.square, stroke.value)
        one, other = self.puzzle.grid.names(ends)
        if ends not in self.links:
            if verb == "unlink":
                return tr("{one} and {other} are not linked.", one=one, other=other)
        elif verb == "link":
            return tr("{one} and {other} are already linked.", one=one, other=other)
        for end in ends if verb == "link" else ():
            if len(self.links_at(end)) == 2:
                return tr("{square} already has two links.", square=self.puzzle.grid.name(end))
        return None

    def _enter(self, move: Move) -> None:
        (stroke,) = self.puzzle.strokes([move])
        self._overwritten.append(self.numbers.get(stroke.square, 0))
        self._mark(stroke, stroke.value)

    def _leave(self, move: Move) -> None:
        (stroke,) = self.puzzle.strokes([move])
        self._mark(stroke, self._overwritten.pop())

    def _mark(self, stroke: Stroke, number: int) -> None:
        if stroke.verb in ("link", "unlink"):
            self.links ^= {(stroke.square, stroke.value)}
        elif number:
            self.numbers[stroke.square] = number
        else:
            del self.numbers[stroke.square]
