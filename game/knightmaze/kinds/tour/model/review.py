"""Where a player lost a tour, and what they missed there."""

from collections.abc import Sequence

from knightmaze.core.hints import Miss
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.coach import turning_point
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.kinds.tour.model.refutation import refute
from knightmaze.kinds.tour.model.rules import Board

LONGEST_PUZZLE_SIDE = 20
"""A position on a bigger board is too much to take in as a puzzle."""


def review(level: Level, path: Sequence[int], pulse: Pulse) -> Miss | None:
    board = level.puzzle
    assert isinstance(board, Board)
    turn = turning_point(board, path, pulse)
    until = turn.winnable_until
    if not until or not turn.safe_instead or until < len(level.moves):
        return None
    refutation = refute(Remainder(board, path[:until]), path[until], pulse=pulse)
    fits = max(board.grid.width, board.grid.height) <= LONGEST_PUZZLE_SIDE
    return Miss(tuple(path[:until]), refutation.flaw.idea if refutation else "", comes_back=fits)
