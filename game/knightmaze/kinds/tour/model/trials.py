"""Whole runs of the knight's rules of thumb, and what they did in words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.seeds import USUAL_SEED
from knightmaze.core.work import Pulse, portion, unwatched
from knightmaze.kinds.tour.model.boards.grade import extra_dark
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.warnsdorff import Choice, Strategy, Ties, walk
from knightmaze.language import marked, tr, trn

STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)
TIES: tuple[Ties, ...] = get_args(Ties)
MOST_STARTS = 2500
"""Trying every start takes time as the square of their number."""

_SETTLED = {
    "random": marked("{tie}; {square} is picked at random."),
    "first": marked("{tie}; {square} comes first by move type."),
    "last": marked("{tie}; {square} comes last by move type."),
}


class Outcome(NamedTuple):
    path: tuple[int, ...]
    won: bool
    """Visiting every square is not enough where the tour must close or has a fixed finish."""


def usual_start(board: Board) -> int:
    """The board's own start, or the first square from a1 on that the colours do not rule out."""
    if board.start is not None:
        return board.start
    grid = board.grid
    cells = (grid.cell(x, y) for y in reversed(range(grid.height)) for x in range(grid.width))
    squares = [cell for cell in cells if cell not in board.holes]
    surplus = extra_dark(grid, board.holes)
    last = () if board.finish is None else board.fold.twins[board.finish]
    return min(
        squares,
        key=lambda c: (c in last, surplus != 0 and grid.is_dark(c) != (surplus > 0)),
    )


def choices(
    board: Board,
    path: Sequence[int],
    strategy: Strategy,
    ties: Ties = "first",
    seed: str = USUAL_SEED,
    pulse: Pulse = unwatched,
) -> Iterator[Choice]:
    """The steps from a path that is not empty. A seed and a start always give the same run."""
    stream = Stream("knight", seed, path[0])
    for made, choice in enumerate(walk(board, path, strategy, ties, stream), len(path)):
        if not made % 128:
            pulse(made / board.squares_each)
        yield choice


def outcome(board: Board, path: Sequence[int]) -> Outcome:
    """Judge a legal path."""
    whole = len(path) == board.squares_each
    return Outcome(tuple(path), whole and board.replay(path).won)


def run(
    board: Board,
    path: Sequence[int],
    strategy: Strategy,
    ties: Ties = "first",
    seed: str = USUAL_SEED,
    pulse: Pulse = unwatched,
) -> Outcome:
    """Go on from `path`, or from the usual start, until no move is left."""
    path = path or [usual_start(board)]
    steps = choices(board, path, strategy, ties, seed, pulse)
    return outcome(board, [*path, *(choice.chosen.cell for choice in steps)])


def every_start(board: Board) -> list[int]:
    """The squares on which the rules let a tour begin."""
    if board.start is not None:
        return [board.start]
    if board.square_count > MOST_STARTS:
        raise KnightmazeError(
            tr(
                "Every start can be tried on up to {most_starts:,} squares, and this board has "
                "{square_count:,}.",
                most_starts=MOST_STARTS,
                square_count=board.square_count,
            )
        )
    return [cell for cell in range(board.grid.count) if cell not in board.holes]


def from_every_start(
    board: Board,
    strategy: Strategy,
    ties: Ties = "first",
    seed: str = USUAL_SEED,
    pulse: Pulse = unwatched,
) -> Iterator[Outcome]:
    """The run from each start, in reading order."""
    starts = every_start(board)
    for index, start in enumerate(starts):
        part = portion(pulse, index, len(starts))
        part(0)
        yield run(board, [start], strategy, ties, seed, part)


def explain(choice: Choice, grid: Grid, strategy: Strategy, ties: Ties) -> str:
    """Why this move was chosen, in one line."""
    name, count, tied = grid.name(choice.chosen.cell), choice.chosen.onward, len(choice.tied)
    if len(choice.moves) == 1:
        return tr("{name} is the only move.", name=name)
    if strategy == "random":
        return tr("{name} is picked at random from {tied} moves.", name=name, tied=tied)
    if tied == 1:
        return tr(
            "{name} has the lowest count ({count}) of the {other_count} moves.",
            name=name,
            count=count,
            other_count=len(choice.moves),
        )
    fields = {"tied": tied, "lowest": count, "left": len(choice.finalists), "square": name}
    if len(choice.finalists) == 1:
        return trn(
            "{tied} moves tie on count {lowest}. "
            "Looking {count} move ahead, {square} leads to the lowest count.",
            "{tied} moves tie on count {lowest}. "
            "Looking {count} moves ahead, {square} leads to the lowest count.",
            choice.depth,
            **fields,
        )
    tie = tr("{tied} moves tie on count {lowest}", **fields)
    if choice.depth:
        tie = trn(
            "{tied} moves tie on count {lowest}, and {left} still do {count} move ahead",
            "{tied} moves tie on count {lowest}, and {left} still do {count} moves ahead",
            choice.depth,
            **fields,
        )
    return tr(_SETTLED[ties], tie=tie, square=name)
