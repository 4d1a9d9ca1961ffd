"""Judging a clue tour that somebody has filled in. A full grid is read as a plain tour."""

from collections.abc import Sequence

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging import Finding, Judge, WrongPuzzleError
from knightmaze.formats.read.reading import Reading
from knightmaze.kinds.clue_tour.rules import ClueTour
from knightmaze.kinds.clue_tour.strokes import Stroke
from knightmaze.kinds.tour.files.judge import check_holes
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import tr, trn


class ClueTourJudge(Judge):
    written_as = Board.kind

    def moves_on(self, set_: Level, answer: Level) -> Sequence[int]:
        puzzle, filled = set_.puzzle, answer.puzzle
        assert isinstance(puzzle, ClueTour)
        if isinstance(filled, ClueTour):
            check_holes(puzzle.board, Level(filled.board))
            numbers = filled.replay(answer.moves).numbers
        else:
            check_holes(puzzle.board, answer)
            numbers = {square: number for number, square in enumerate(answer.moves, 1)}
        squares = {number: square for square, number in numbers.items()}
        for square, clue in puzzle.clues:
            if numbers.get(square, clue) != clue or squares.get(clue, square) != square:
                place = {"number": clue, "square": puzzle.grid.name(square)}
                raise WrongPuzzleError(
                    tr("It does not keep the clue {number} on {square}.", **place)
                )
        own = sorted(each for each in squares.items() if each[1] not in puzzle.given)
        return [puzzle.move(Stroke("write", square, number)) for number, square in own]

    def finding(self, level: Level, reading: Reading, pulse: Pulse) -> Finding:
        puzzle = level.puzzle
        assert isinstance(puzzle, ClueTour)
        filling = puzzle.replay(level.moves)
        squares = {number: square for square, number in filling.numbers.items()}
        for number in sorted(squares):
            before = squares.get(number - 1)
            if before is not None and squares[number] not in puzzle.board.jumps[before]:
                here, to = puzzle.grid.names((before, squares[number]))
                cause = tr("{to} is not a knight's move from {here}.", to=to, here=here)
                reason = tr("Move {number} is illegal: {cause}", number=number, cause=cause)
                return Finding("illegal", reason, bad_move=number)
        if filling.won:
            return Finding("correct", tr("The numbers make a tour, and keep every clue."))
        left = len(filling.missing)
        return Finding(
            "unfinished",
            trn("{count:,} number is missing.", "{count:,} numbers are missing.", left),
        )


JUDGE = ClueTourJudge()
