"""Judging a clue tour that somebody has filled in, or whose squares they have listed."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.read.table import Table
from knightmaze.kinds.clue_tour.files.readers import writing, written
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.tour.files.judge import TourJudge
from knightmaze.language import tr, trn


class ClueTourJudge(TourJudge):
    def board(self, level: Level) -> Level:
        assert isinstance(level.puzzle, ClueTour)
        return Level(level.puzzle.board)

    def drawn(self, table: Table, level: Level, pulse: Pulse) -> Finding | None:
        """With gaps, its numbers are no list of moves."""
        numbers = written(table)
        is_whole = sorted(numbers.values()) == [*range(1, len(numbers) + 1)]
        is_clean = len({*numbers.values()}) == len(numbers) and not is_whole
        return super().drawn(table, level, pulse) or (_filled(level, numbers) if is_clean else None)

    def finding(self, level: Level, log: Sequence[int], pulse: Pulse) -> Finding:
        return _filled(level, {square: number for number, square in enumerate(log, 1)})

    def carried(self, level: Level, theirs: Level) -> Finding | None:
        if isinstance(theirs.puzzle, ClueTour):
            return _filled(level, theirs.puzzle.replay(theirs.moves).numbers)
        return None


def _filled(level: Level, numbers: Mapping[int, int]) -> Finding:
    puzzle = level.puzzle
    assert isinstance(puzzle, ClueTour)
    squares = {number: square for square, number in numbers.items()}
    for square, clue in puzzle.clues:
        if numbers.get(square, clue) != clue or squares.setdefault(clue, square) != square:
            place = {"number": clue, "square": puzzle.grid.name(square)}
            return Finding(
                "wrong-puzzle", tr("It does not keep the clue {number} on {square}.", **place)
            )
    if (last := max(squares, default=0)) > puzzle.last or puzzle.holes & numbers.keys():
        return Finding("illegal", tr("{number} has no square of its own.", number=last), level)
    filled = replace(level, moves=writing(puzzle, numbers), run=None)
    for number in sorted(squares):
        before = squares.get(number - 1)
        if before is not None and squares[number] not in puzzle.board.jumps[before]:
            here, to = puzzle.grid.names((before, squares[number]))
            cause = tr("{to} is not a knight's move from {here}.", to=to, here=here)
            reason = tr("Move {number} is illegal: {cause}", number=number, cause=cause)
            return Finding("illegal", reason, filled, number, filled.moves)
    if left := puzzle.last - len(numbers):
        reason = trn("{count:,} number is missing.", "{count:,} numbers are missing.", left)
        return Finding("unfinished", reason, filled, written=filled.moves)
    return Finding(
        "correct", tr("The numbers make a tour, and keep every clue."), filled, written=filled.moves
    )
