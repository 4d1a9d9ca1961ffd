"""What is known of a tour so far: numbers on squares, and links between squares.

A set of squares is an integer with one bit for each cell.
"""

from collections.abc import Iterable, Iterator, Sequence
from copy import copy
from functools import lru_cache
from itertools import pairwise
from typing import Self

from knightmaze.kinds.shared.masks import cells_of, mask_of
from knightmaze.kinds.tour.model.rules import Board

Entry = tuple[int, int]
"""(square, number)."""
Link = tuple[int, int]

NOWHERE = -1


def is_single(squares: int) -> bool:
    return squares.bit_count() == 1


@lru_cache(maxsize=8)
def _layout(board: Board) -> tuple[tuple[int, ...], int, int]:
    squares = [cell for cell in range(board.grid.count) if cell not in board.holes]
    dark = filter(board.grid.is_dark, squares)
    return tuple(map(mask_of, board.jumps)), mask_of(squares), mask_of(dark)


class Notes:
    """Notes only grow. Two numbers in a row are linked as soon as both are written."""

    def __init__(self, board: Board, entries: Iterable[Entry], links: Iterable[Link] = ()) -> None:
        self.board = board
        self.last = board.square_count
        self.jumps, self.empty, self._dark = _layout(board)
        self.number = [0] * board.grid.count
        self.square = [NOWHERE] * (self.last + 2)
        """By number, with room for 0 and for one past the last."""
        self.links = [0] * board.grid.count
        self.open = self.empty
        """The squares that are not full: they can take another link."""
        self.broken = False
        """Something written here breaks a rule of the tour outright."""
        self._odd: int | None = None
        for square, number in entries:
            self.write(square, number)
        for one, other in links:
            self.link(one, other)

    def fork(self) -> Self:
        twin = copy(self)
        twin.number, twin.square, twin.links = self.number[:], self.square[:], self.links[:]
        return twin

    def write(self, square: int, number: int) -> None:
        if self._odd is None:
            self._odd = self._dark if (self._dark >> square & 1) == number % 2 else ~self._dark
        self.number[square], self.square[number] = number, square
        self.empty &= ~(1 << square)
        for linked in cells_of(self.links[square]):
            if self.number[linked] and abs(self.number[linked] - number) != 1:
                self.broken = True
        for neighbour in self.square[number - 1], self.square[number + 1]:
            if neighbour == NOWHERE:
                continue
            if self.jumps[square] >> neighbour & 1:
                self.link(square, neighbour)
            else:
                self.broken = True
        self._count_links(square)

    def link(self, one: int, other: int) -> None:
        self.links[one] |= 1 << other
        self.links[other] |= 1 << one
        numbers = self.number[one], self.number[other]
        if all(numbers) and abs(numbers[0] - numbers[1]) != 1:
            self.broken = True
        self._count_links(one)
        self._count_links(other)

    def _count_links(self, square: int) -> None:
        if (lacking := self.lacking(square)) <= 0:
            self.open &= ~(1 << square)
            self.broken |= lacking < 0

    def lacking(self, square: int) -> int:
        """How many more links it can take: of two in all, or one for the first and last numbers."""
        number = self.number[square]
        wanted = 2 - (number == 1) - (number == self.last)
        return wanted - self.links[square].bit_count()

    def usable(self, square: int) -> int:
        """The neighbours that it could still be linked to."""
        if not self.open >> square & 1:
            return 0
        free = self.jumps[square] & self.open & ~self.links[square]
        return free & self.empty if self.number[square] else free

    def ways(self, square: int) -> int:
        return self.links[square] | self.usable(square)

    def coloured_for(self, number: int) -> int:
        """The empty squares of this number's colour, since a knight changes colour at each jump."""
        if self._odd is None:
            return self.empty
        return self.empty & (self._odd if number % 2 else ~self._odd)

    def hidden_ends(self) -> list[int]:
        return [end for end in sorted({1, self.last}) if self.square[end] == NOWHERE]

    def possible_ends(self) -> int:
        """The empty squares that may be first or last, and so may need only one link."""
        squares = 0
        for end in self.hidden_ends():
            squares |= self.coloured_for(end)
        return squares

    def chain(self, start: int, towards: int) -> list[int]:
        """From `start` through `towards` and on along the links, as far as a number or the end."""
        squares, here = [start, towards], towards
        while not self.number[here] and here != start:
            onward = self.links[here] & ~(1 << squares[-2])
            if not is_single(onward):
                break
            here = onward.bit_length() - 1
            squares.append(here)
        return squares

    def numberings(self, chain: Sequence[int]) -> list[range]:
        """The ways to count along a chain that agree with the numbers on it and elsewhere."""
        anchor = next((at for at, square in enumerate(chain) if self.number[square]), None)
        if anchor is None:
            firsts = [(first, by) for by in (1, -1) for first in range(1, self.last + 1)]
            firsts = [each for each in firsts if self.coloured_for(each[0]) >> chain[0] & 1]
        else:
            firsts = [(self.number[chain[anchor]] - by * anchor, by) for by in (1, -1)]
        counts = (range(first, first + by * len(chain), by) for first, by in firsts)
        return [count for count in counts if self._agrees(chain, count)]

    def _agrees(self, chain: Sequence[int], count: range) -> bool:
        if not (1 <= count[0] <= self.last and 1 <= count[-1] <= self.last):
            return False
        for square, number in zip(chain, count, strict=True):
            if self.number[square] != number and (
                self.number[square] or self.square[number] != NOWHERE
            ):
                return False
        return True

    def gaps(self) -> Iterator[tuple[int, int]]:
        """Each two placed numbers that have only missing ones between them."""
        placed = [number for number, square in enumerate(self.square) if square != NOWHERE]
        return ((low, high) for low, high in pairwise(placed) if high - low > 1)

    def tour(self) -> tuple[int, ...]:
        return tuple(self.square[1:-1])
