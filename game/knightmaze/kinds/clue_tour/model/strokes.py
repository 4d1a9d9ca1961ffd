"""A move of a clue tour: taken apart, as the number that a log holds, and as a word."""

import re
from typing import Literal, NamedTuple, Self

from knightmaze.core.errors import IllegalMoveError, KnightmazeError, quote
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Move
from knightmaze.language import tr

_DOWNWARDS = KNIGHT_STEPS[4:]
"""A link is stored from its upper square."""
_SPELT = re.compile(r"([a-z]\d+)(?:=(\d{1,4}|\.)|([-x])([a-z]\d+))")


def out_of_range(number: int, last: int) -> str:
    return tr(
        "There is no {number} here: the numbers go from 1 to {last}.", number=number, last=last
    )


class Stroke(NamedTuple):
    verb: Literal["write", "erase", "link", "unlink"]
    square: int
    value: int = 0
    """The number written, or the square at a link's other end."""

    def to_move(self, grid: Grid, last: int) -> Move:
        """Codes and saves hold these. A square has 1 to erase, `last` to write, 4 + 4 for links."""
        verb, square, value = self
        if verb == "write" and not 1 <= value <= last:
            raise IllegalMoveError(out_of_range(value, last))
        if verb in ("link", "unlink"):
            square, other = sorted((square, value))
            if (step := grid.step_between(square, other)) not in _DOWNWARDS:
                to, here = grid.names((value, self.square))
                raise IllegalMoveError(
                    tr("{to} is not a knight's move from {here}.", to=to, here=here)
                )
            value = last + 1 + _DOWNWARDS.index(step) + 4 * (verb == "unlink")
        return square * (last + 9) + value

    @classmethod
    def from_move(cls, move: Move, grid: Grid, last: int) -> Self | None:
        """None if it reaches off the board."""
        square, value = divmod(move, last + 9)
        if not 0 <= square < grid.count:
            return None
        if value <= last:
            return cls("write" if value else "erase", square, value)
        undoes, index = divmod(value - last - 1, 4)
        other = grid.step(square, _DOWNWARDS[index])
        return None if other is None else cls("unlink" if undoes else "link", square, other)

    def to_word(self, grid: Grid) -> str:
        """`c3=12` writes and `c3=.` erases; `a1-b3` links and `a1xb3` unlinks."""
        if self.verb in ("write", "erase"):
            return f"{grid.name(self.square)}={self.value or '.'}"
        return ("-" if self.verb == "link" else "x").join(grid.names((self.square, self.value)))

    @classmethod
    def from_word(cls, word: str, grid: Grid) -> Self:
        if not (match := _SPELT.fullmatch(word.strip().lower())):
            raise KnightmazeError(
                tr(
                    "{text} is not a move: write c3=12 for a number, or a1-b3 for a link.",
                    text=quote(word),
                )
            )
        first, number, sign, second = match.groups()
        square = grid.square(first)
        if sign:
            return cls("link" if sign == "-" else "unlink", square, grid.square(second))
        return cls("erase", square) if number == "." else cls("write", square, int(number))
