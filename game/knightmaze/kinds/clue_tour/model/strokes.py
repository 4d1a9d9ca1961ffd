"""A move of a clue tour: taken apart, and as a word."""

import re
from typing import Literal, NamedTuple, Self

from knightmaze.core.errors import KnightmazeError, quote
from knightmaze.core.grid import Grid
from knightmaze.language import tr

_SPELT = re.compile(r"([a-z]\d+)(?:=(\d{1,4}|\.)|([-x])([a-z]\d+))")


class Stroke(NamedTuple):
    verb: Literal["write", "erase", "link", "unlink"]
    square: int
    value: int = 0
    """The number written, or the square at a link's other end."""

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
