"""Warnsdorff's rule: always jump to the square with the fewest ways onward.

A square's count, or accessibility, is the number of unvisited squares a knight's move away. A
square with a low count will soon be cut off, so visit it now and keep the easy ones for later.
The rule never takes a move back. It is quick and usually works, but getting stuck proves nothing.
"""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.rng import Stream
from knightmaze.kinds.tour.model.rules import Board

Strategy = Literal["random", "warnsdorff", "lookahead"]
Ties = Literal["first", "last", "random"]

Jumps = Sequence[Sequence[int]]
MOST_JUMPS = 8
VISITED = 99
"""The count of a visited square, which stays too high ever to be chosen."""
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


def visit(here: int, jumps: Jumps, counts: list[int]) -> list[int]:
    """The rule itself: stand on `here`, bring the counts up to date, and give the lowest moves."""
    counts[here] = VISITED
    lowest, tied = MOST_JUMPS, []
    for cell in jumps[here]:
        counts[cell] = count = counts[cell] - 1
        if count < lowest:
            lowest, tied = count, [cell]
        elif count == lowest:
            tied.append(cell)
    return tied


def walk(
    board: Board, path: Sequence[int], strategy: Strategy, ties: Ties, stream: Stream
) -> Iterator[Choice]:
    """Go on from `path`, which holds at least the start, until no move is left."""
    board.check_log(path)
    *earlier, here = path
    links, node = board.links, board.fold.node  # for one knight: its jumps, and the square itself
    counts = list(map(len, links))
    for cell in earlier:
        visit(node[cell], links, counts)
    while lowest := visit(node[here], links, counts):
        moves = open_moves(board, here, counts)
        tied = [move for move in moves if node[move.cell] in lowest or strategy == "random"]
        looks = strategy == "lookahead"
        finalists, depth = look_ahead(board, counts, tied) if looks else (tied, 0)
        if strategy == "random" or ties == "random":
            chosen = stream.choice(finalists)
        else:
            chosen = finalists[0 if ties == "first" else -1]
        yield Choice(moves, tied, finalists, depth, chosen)
        here = chosen.cell


def open_moves(board: Board, here: int, counts: Sequence[int]) -> list[Move]:
    node = board.fold.node
    return [
        Move(KNIGHT_STEPS.index(board.grid.step_between(here, to)), to, counts[node[to]])
        for to in board.jumps[here]
        if counts[node[to]] <= MOST_JUMPS
    ]


def look_ahead(board: Board, counts: Sequence[int], tied: list[Move]) -> tuple[list[Move], int]:
    """Play each tied move on in the mind, and keep those that lead to the lowest count."""
    jumps, node = board.links, board.fold.node
    lines, depth = [[node[move.cell]] for move in tied], 0
    while len(tied) > 1 and sum(map(len, lines)) < MOST_IMAGINED:
        counted = [
            (counts[to] - sum(cell in jumps[to] for cell in line), [*line, to])
            for line in lines
            for to in jumps[line[-1]]
            if counts[to] <= MOST_JUMPS and to not in line
        ]
        if not counted:
            break
        lowest = min(count for count, _ in counted)
        lines = [line for count, line in counted if count == lowest]
        tied = [move for move in tied if any(line[0] == node[move.cell] for line in lines)]
        depth += 1
    return tied, depth
