"""Warnsdorff's rule: always jump to the square with the fewest ways onward.

A square's count, or accessibility, is the number of unvisited squares a knight's move away. A
square with a low count will soon be cut off, so visit it now and keep the easy ones for later.
The rule never takes a move back. It is quick and usually works, but getting stuck proves nothing.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple, cast

from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.rng import Stream
from knightmaze.kinds.tour.rules import Board, Tour

Strategy = Literal["random", "warnsdorff", "lookahead"]
Ties = Literal["first", "last", "random"]

MOST_IMAGINED = 200
"""Mirror-image moves tie for ever, so looking ahead gives up with this many moves in mind."""


class Move(NamedTuple):
    type: int  # 0 to 7: its place in KNIGHT_STEPS
    cell: int
    onward: int  # the square's count


class Choice(NamedTuple):
    moves: list[Move]  # every legal move, by type
    tied: list[Move]  # those with the lowest count; all of them for a random knight
    finalists: list[Move]  # those still tied after looking ahead
    depth: int  # how many moves further it looked
    chosen: Move


def walk(
    board: Board, path: Sequence[int], strategy: Strategy, ties: Ties, stream: Stream
) -> Iterator[Choice]:
    """Go on from `path`, which holds at least the start, until no move is left."""
    tour = cast(Tour, board.replay(path))
    while moves := open_moves(tour):
        lowest = min(move.onward for move in moves)
        tied = [move for move in moves if move.onward == lowest or strategy == "random"]
        finalists, depth = look_ahead(tour, tied) if strategy == "lookahead" else (tied, 0)
        if strategy == "random" or ties == "random":
            chosen = stream.choice(finalists)
        else:
            chosen = finalists[0 if ties == "first" else -1]
        yield Choice(moves, tied, finalists, depth, chosen)
        tour.push(chosen.cell)


def open_moves(tour: Tour) -> list[Move]:
    board, here = tour.puzzle, tour.path[-1]
    return [
        Move(KNIGHT_STEPS.index(board.grid.step_between(here, to)), to, tour.accessibility[to])
        for to in board.jumps[here]
        if not tour.visited[to]
    ]


def look_ahead(tour: Tour, tied: list[Move]) -> tuple[list[Move], int]:
    """Play each tied move on in the mind, and keep those that lead to the lowest count."""
    jumps, depth = tour.puzzle.jumps, 0
    lines = [[move.cell] for move in tied]
    while len(tied) > 1 and sum(map(len, lines)) < MOST_IMAGINED:
        counted = [
            (tour.accessibility[to] - sum(cell in jumps[to] for cell in line), [*line, to])
            for line in lines
            for to in jumps[line[-1]]
            if not tour.visited[to] and to not in line
        ]
        if not counted:
            break
        lowest = min(count for count, _ in counted)
        lines = [line for count, line in counted if count == lowest]
        tied = [move for move in tied if any(line[0] == move.cell for line in lines)]
        depth += 1
    return tied, depth
