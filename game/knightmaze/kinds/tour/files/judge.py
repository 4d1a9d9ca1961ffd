"""Judging a tour that somebody has handed in."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, cast

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging.drawings import numbered
from knightmaze.formats.judging.playing import finding_of, judge_of
from knightmaze.formats.judging.rules import Finding, Judge, Scale
from knightmaze.formats.legend import BARE
from knightmaze.formats.read.table import Table
from knightmaze.kinds.tour.files.number_grid import HOLES
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr, trn

_OTHER_HOLES = marked("Its holes are not those of the board that was set.")


def _own_thread(table: Table, board: Board, given: Sequence[int]) -> Table:
    """Without the numbers that only repeat the player's for a mirror tour's other knights."""
    marks, here = list(table.marks), None
    numbers = [table.numbers.get(mark, -1) for mark in marks]
    for cell in sorted(range(len(marks)), key=lambda at: (numbers[at], at not in given)):
        twins = [at for at in board.fold.twins[cell] if marks[at] == marks[cell] and at != cell]
        if numbers[cell] > 0 and marks[cell] != BARE:
            near = given[:1] if here is None else board.jumps[here]
            here = next((at for at in (cell, *twins) if at in near), cell)
            for twin in {cell, *twins} - {here}:
                marks[twin] = BARE
    width = board.grid.width
    return replace(table, rows=[marks[at : at + width] for at in range(0, len(marks), width)])


class TourJudge(Judge[Board]):
    """It also serves the other kinds that have a tour's board, and so its holes."""

    turns = True

    def blocked(self, puzzle: Board) -> Collection[int]:
        return puzzle.holes

    def drawn(self, table: Table, level: Level, pulse: Pulse) -> Finding | None:
        """A program may print its holes as it does squares not visited, and those as holes."""
        holes, drawn = cast(Board, self.board(level).puzzle).holes, table.squares(*HOLES)
        numbers = len(table.numbers.keys() - {"-1"})
        is_whole = numbers + len(drawn) == table.grid.count and table.counts["0"] < 2
        is_other = (is_whole and len(holes) > 1 and not drawn) or (
            drawn and not drawn.issuperset(holes)
        )
        if is_other:
            return Finding("wrong-puzzle", tr(_OTHER_HOLES))
        board = level.puzzle
        if not isinstance(board, Board) or board.knights == 1:
            return None
        own = _own_thread(table, board, level.log)
        unused = {hole for hole in holes if table.numbers.get(table.marks[hole], 0) < 1}
        game, square, assumed = numbered(own, level, Scale(board), unused)
        return replace(finding_of(game, level, pulse, table.line(square)), assumed=tuple(assumed))

    def difference(self, ours: Board, theirs: Any) -> str:
        """A tour of the same board is an answer, whichever kind it was written as."""
        if not isinstance(judge := judge_of(theirs.kind), TourJudge) or ours.grid != theirs.grid:
            return super().difference(ours, theirs)
        return "" if self.blocked(ours) == judge.blocked(theirs) else tr(_OTHER_HOLES)

    def finding(self, level: Level, log: Sequence[int], pulse: Pulse) -> Finding:
        board = level.puzzle
        assert isinstance(board, Board)
        if not log:
            return Finding("unfinished", tr("No move has been made."))
        first, last = board.spell((log[0], log[-1]))
        if left := board.square_count - len(log) * board.knights:
            reason = trn(
                "It stops on {last} at move {number}, with {count:,} square left.",
                "It stops on {last} at move {number}, with {count:,} squares left.",
                left,
                last=last,
                number=len(log),
            )
            return Finding("unfinished", reason)
        if not board.may_finish_on(log[-1]):
            reason = marked("It ends on {last}, which is not the finish.")
        elif board.closes(log[0], log[-1]):
            reason = marked("A closed tour of {size}, from {first}.")
        elif board.closed:
            reason = marked("It is not closed: {last} is not a knight's move from {first}.")
        else:
            reason = marked("An open tour of {size}, from {first} to {last}.")
        reason = tr(reason, size=board.grid, first=first, last=last)
        return Finding("correct" if board.may_end(log[0], log[-1]) else "unfinished", reason)
