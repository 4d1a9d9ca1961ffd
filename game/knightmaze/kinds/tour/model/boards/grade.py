"""How hard a board is: how often Warnsdorff's rule, with random ties, finishes it.

Seeded boards are chosen by these very runs, so share codes depend on every draw made here.
"""

from collections.abc import Iterator
from dataclasses import dataclass

from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.warnsdorff import MOST_JUMPS, Jumps, visit

# Of a hundred runs, 70 or more finish an easy board, 20 to 60 a medium one, at most 10 a hard one.
# (runs so far, fewest wins, most wins). Early checks drop a hopeless board cheaply. The last lies
# so far inside the band that other runs than ours still find the board in it.
_CHECKS = {
    "easy": ((2, 2, 2), (6, 5, 6), (16, 13, 16), (50, 41, 50), (200, 166, 200)),
    "medium": ((4, 1, 3), (12, 3, 7), (40, 12, 20), (100, 32, 48), (200, 68, 97), (400, 140, 192)),
    "hard": ((4, 0, 0), (16, 0, 1), (50, 0, 1), (150, 0, 2)),
}


def last_square(jumps: Jumps, counts: list[int], start: int, moves: int, luck: int) -> int | None:
    """Where one run ends, or None if it gets stuck. The digits of `luck` settle its ties."""
    counts = counts.copy()
    here = start
    for _ in range(moves):
        tied = visit(here, jumps, counts)
        if len(tied) == 1:
            here = tied[0]
        elif tied:
            luck, pick = divmod(luck, len(tied))
            here = tied[pick]
        else:
            return None
    return here


def endings(
    board: Board, start: int, stream: Stream, pulse: Pulse, *, saving: int | None = None
) -> Iterator[int | None]:
    """The last square of one run after another, or None for a run that misses a square.

    The runs take any other move before one to the square that they are `saving`.
    """
    jumps, moves, node = board.links, board.squares_each - 1, board.fold.node
    counts = list(map(len, jumps))
    if saving is not None:
        counts[node[saving]] += MOST_JUMPS
    while True:
        pulse(None)
        # A tie uses at most three bits, so there are plenty over and no choice is favoured.
        luck = int.from_bytes(stream.take(moves // 2 + 8), "big")
        yield last_square(jumps, counts, node[start], moves, luck)


def is_win(board: Board, start: int, last: int | None) -> bool:
    return last is not None and board.may_end(start, last)


def passes(grade: str, wins: Iterator[bool]) -> bool:
    """Whether these runs put a board well inside the grade's band."""
    made = won = 0
    for runs, fewest, most in _CHECKS[grade]:
        while made < runs:
            made += 1
            won += next(wins)
            if won > most or won + runs - made < fewest:
                return False
    return True


@dataclass(frozen=True)
class Rating:
    wins: int
    runs: int

    @property
    def percent(self) -> int:
        return (200 * self.wins + self.runs) // (2 * self.runs)

    @property
    def grade(self) -> str:
        """The grade whose band is nearest."""
        return "easy" if self.percent >= 65 else "medium" if self.percent >= 15 else "hard"


def measure(board: Board, pulse: Pulse = unwatched, *, runs: int = 200) -> Rating:
    """Rate any board. Where the start is free, each run begins on a square of a fit colour."""
    stream = Stream("measure")
    starts = likely_starts(board) if board.start is None else [board.start]
    wins = 0
    for run in range(runs if starts else 0):
        pulse(run / runs)
        start = stream.choice(starts)
        wins += is_win(board, start, next(endings(board, start, stream, unwatched)))
    return Rating(wins, runs)


def likely_starts(board: Board) -> list[int]:
    """The squares that counting colours does not rule out as the start."""
    grid = board.grid
    squares = [cell for cell in range(grid.count) if cell not in board.holes]
    extra = extra_dark(grid, board.holes) // board.knights
    if abs(extra) > 1:
        return []
    if not extra and board.finish is None:
        return squares
    dark = extra > 0 if extra or board.finish is None else not grid.is_dark(board.finish)
    return [cell for cell in squares if grid.is_dark(cell) == dark]


def extra_dark(grid: Grid, holes: frozenset[int]) -> int:
    """How many more dark squares there are than light. A tour needs -1, 0 or 1."""
    return grid.count % 2 + len(holes) - 2 * sum(map(grid.is_dark, holes))
