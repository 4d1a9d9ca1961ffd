"""Judging a tactic's one move, which may come alone or within a tour."""

from collections.abc import Sequence

from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.judging.rules import Finding
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.files.judge import TourJudge
from knightmaze.language import tr


class TacticJudge(TourJudge):
    def board(self, level: Level) -> Level:
        assert isinstance(level.puzzle, Tactic)
        return Level(level.puzzle.board, moves=level.puzzle.path)

    def finding(self, level: Level, log: Sequence[int], pulse: Pulse) -> Finding:
        tactic, given = level.puzzle, len(level.puzzle.opening)
        if len(log) <= given:
            return Finding("unfinished", tr("No move has been made."))
        played, square = Level(tactic, moves=tuple(log[: given + 1])), tactic.grid.name(log[given])
        if tactic.replay(played.moves).won:
            return Finding("correct", tr("{square} keeps the tour alive.", square=square), played)
        reason = tr("After {square}, the tour cannot be finished.", square=square)
        return Finding("unfinished", reason, played)
