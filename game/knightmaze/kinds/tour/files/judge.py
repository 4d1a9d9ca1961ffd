"""Judging a tour that somebody has handed in."""

from collections.abc import Sequence

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging import Finding, Judge, WrongPuzzleError
from knightmaze.formats.read.reading import Reading
from knightmaze.kinds.tour.rules import Board, Tour
from knightmaze.language import tr, trn


def check_holes(board: Board, answer: Level) -> None:
    """A list of squares shows no holes, and a program may print them as squares not visited."""
    drawn = answer.puzzle
    assert isinstance(drawn, Board)
    fills_its_board = len(answer.moves) == drawn.square_count
    if drawn.holes != board.holes and (drawn.holes or fills_its_board):
        raise WrongPuzzleError(tr("Its holes are not those of the board that was set."))


class TourJudge(Judge):
    turns = True

    def moves_on(self, set_: Level, answer: Level) -> Sequence[int]:
        board, moves = set_.puzzle, answer.log
        assert isinstance(board, Board)
        check_holes(board, answer)
        if any(ours != theirs for ours, theirs in zip(set_.moves, moves, strict=False)):
            raise WrongPuzzleError(tr("It does not begin with the moves that were set."))
        return moves

    def finding(self, level: Level, reading: Reading, pulse: Pulse) -> Finding:
        tour = level.puzzle.replay(level.moves)
        assert isinstance(tour, Tour)
        board, count = tour.puzzle, len(tour.path)
        if not count:
            return Finding("unfinished", tr("No move has been made."))
        first, last = board.spell((tour.path[0], tour.path[-1]))
        if tour.won and tour.path[0] in board.jumps[tour.path[-1]]:
            return Finding(
                "correct",
                tr("A closed tour of {size}, from {first}.", size=board.grid, first=first),
            )
        if tour.won:
            return Finding(
                "correct",
                tr(
                    "An open tour of {size}, from {first} to {last}.",
                    size=board.grid,
                    first=first,
                    last=last,
                ),
            )
        if not tour.squares_left and board.finish not in (None, tour.path[-1]):
            return Finding(
                "unfinished", tr("It ends on {last}, which is not the finish.", last=last)
            )
        if not tour.squares_left:
            return Finding(
                "unfinished",
                tr(
                    "It is not closed: {last} is not a knight's move from {first}.",
                    first=first,
                    last=last,
                ),
            )
        return Finding(
            "unfinished",
            trn(
                "It stops on {last} at move {number}, with {count:,} square left.",
                "It stops on {last} at move {number}, with {count:,} squares left.",
                tour.squares_left,
                last=last,
                number=count,
            ),
        )


JUDGE = TourJudge()
