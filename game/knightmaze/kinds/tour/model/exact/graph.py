"""What is left of a tour: the unvisited squares, the jumps between them and the possible ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, compress
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import trn
from knightmaze.language.phrases import joined

_MOST_NAMED = 5


@lru_cache(maxsize=16)
def colours(grid: Grid) -> bytes:
    """1 for each dark cell, 0 for each light one."""
    stripes = b"\0\1" * grid.width
    return b"".join(stripes[rank % 2 :][: grid.width] for rank in range(grid.height, 0, -1))


def checked_path(board: Board, path: Sequence[int]) -> tuple[int, ...]:
    """`path`, or the fixed start if it is empty. The rules word the error if it is illegal."""
    if not path:
        return board.opening
    board.check_log(path)
    return tuple(path)


def name_squares(grid: Grid, cells: Sequence[int]) -> str:
    """The squares as a sentence lists them."""
    if len(cells) > _MOST_NAMED:
        return trn(
            "{square} and {count} other square",
            "{square} and {count} other squares",
            len(cells) - 1,
            square=grid.name(cells[0]),
        )
    return joined(grid.names(cells), "and")


class Ends(NamedTuple):
    """Where a finish may begin and end. The squares of each list share a colour."""

    firsts: list[int]
    lasts: list[int]


class Graph:
    """A finish is a path through all of `squares`, from one of `firsts` to one of `lasts`.

    In a mirror tour these are the nodes of the fold, and only `path` is of the board itself.
    """

    def __init__(self, board: Board, path: Sequence[int], pulse: Pulse) -> None:
        self.board, self.path = board, path
        fold = board.fold
        jumps = fold.links
        free = [True] * len(jumps)
        self.links: list[Sequence[int]] = [*jumps]
        """For each unvisited square, the unvisited squares a knight's move away."""
        links, is_free = self.links, free.__getitem__
        gone = [*board.holes, *fold.hidden, *fold.nodes(path)]
        for cell in gone:
            free[cell], links[cell] = False, ()
        self.squares = squares = list(compress(range(len(jumps)), free))
        changed = squares
        if 4 * len(gone) < len(squares):  # Then most squares have lost no neighbour.
            changed = [*filter(is_free, set(chain.from_iterable(map(jumps.__getitem__, gone))))]
        for cell in paced(changed, pulse):
            links[cell] = [*filter(is_free, jumps[cell])]

        self.dark = colours(board.grid)
        self.dark_count = sum(compress(self.dark, free))
        self.firsts = [*filter(is_free, jumps[path[-1]])] if path else squares
        self.lasts = squares
        if board.closed and path:
            self.lasts = [*filter(is_free, jumps[path[0]])]
        self.finish = None if board.finish is None else fold.node[board.finish]
        if self.finish is not None:
            self.lasts = [self.finish] if self.finish in self.lasts else []

    @property
    def is_ring(self) -> bool:
        """A closed tour that has not begun: a cycle, with no ends to speak of."""
        return self.board.closed and not self.path

    def names(self, cells: Sequence[int]) -> str:
        return name_squares(self.board.grid, cells)

    def names_with_twins(self, cells: Sequence[int]) -> str:
        board = self.board
        return self.names(
            board.grid.by_name(board.fold.unfold(cells)) if board.knights > 1 else cells
        )

    def ends(self, firsts: Sequence[int]) -> list[Ends]:
        """The ends that the colours allow, for each colour that a finish could begin on."""
        dark, count = self.dark, len(self.squares)
        surplus = 2 * self.dark_count - count
        allowed = []
        for first_colour in {0: (0, 1), 1: (1,), -1: (0,)}.get(surplus, ()):
            if begin := [cell for cell in firsts if dark[cell] == first_colour]:
                last_colour = first_colour if surplus else 1 - first_colour
                if end := [cell for cell in self.lasts if dark[cell] == last_colour]:
                    allowed.append(Ends(begin, end))
        return allowed
