"""Backtracking: try a move, and take it back if no tour follows from it.

It is depth-first search over positions. Given time it finds a tour or proves that there is none,
and the order in which it tries the moves decides how much time: Warnsdorff's order, the lowest
count first, seldom has to take a move back.
"""

from collections.abc import Iterator
from typing import Literal

from knightmaze.kinds.tour.model.rules import Tour

Order = Literal["warnsdorff", "plain"]
ORDERS: tuple[Order, ...] = ("warnsdorff", "plain")


def backtrack(tour: Tour, order: Order) -> Iterator[bool]:
    """Play on in `tour`, yielding True after each jump and False after each move taken back.

    It ends with the tour won, or as it was given if it cannot be won.
    """

    def moves() -> Iterator[int]:
        free = [cell for cell in tour.puzzle.jumps[tour.path[-1]] if not tour.visited[cell]]
        return iter(free if order == "plain" else sorted(free, key=tour.accessibility.__getitem__))

    untried = [moves()]  # for each square of the path, the moves not yet tried from it
    while not tour.won:
        if (cell := next(untried[-1], None)) is not None:
            tour.push(cell)
            untried.append(moves())
            yield True
        elif len(untried) > 1:
            tour.pop()
            untried.pop()
            yield False
        else:
            return
