"""A tactic as text and as JSON: both are those of its tour's position."""

from collections.abc import Sequence

from knightmaze.core.work import Pulse
from knightmaze.formats.write.text import Findings, Report, Writer, listed
from knightmaze.kinds.tactic.model.rules import Tactic
from knightmaze.kinds.tour.files.text import TourWriter


class TacticWriter(Writer[Tactic]):
    def __init__(self, tactic: Tactic) -> None:
        super().__init__(tactic)
        self._tour = TourWriter(tactic.board)

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return self._tour.draw(log or self.puzzle.path)

    def keys(self, log: Sequence[int]) -> Report:
        keys = self._tour.keys(self.puzzle.path)
        played = self.grid.names(log[len(self.puzzle.path) :])
        return keys | ({"played": played[0]} if played else {})

    def solution_keys(self, log: Sequence[int]) -> Report:
        tour = self.puzzle.finishes[log[-1]] if log else ()
        return self._tour.solution_keys(tour) | {"answer": self.grid.name(log[-1]) if log else None}

    def findings(self, solve: bool, pulse: Pulse) -> Findings:
        if not solve:
            return Findings({}, [])
        names = self.grid.names
        refutations = [
            {
                "moves": names(each.moves),
                "forced": names(each.line),
                "idea": each.idea or None,
                "squares": names(each.reason.cells),
                "text": each.sentence,
            }
            for each in self.puzzle.objections
        ]
        sentences = [each.sentence for each in self.puzzle.objections]
        return Findings({"refutations": refutations}, sentences)

    def unseen_rules(self) -> list[str]:
        return self._tour.unseen_rules()

    def goal(self) -> str:
        tactic = self.puzzle
        here, moves = self.grid.name(tactic.path[-1]), tactic.tour.legal_moves()
        return (
            f"{self._tour.goal()} Which move from {here} keeps that possible: "
            f"{listed(self.grid, moves, 'or')}?"
        )

    def finished(self, log: Sequence[int], given: int) -> str:
        rest = self.grid.names(self.puzzle.finishes[log[-1]][len(log) - 1 :])
        return f"{rest[0]} keeps the tour alive. One way to finish: {' '.join(rest)}."

    def can_be_finished(self, log: Sequence[int], given: int) -> str:
        if given == len(log):
            return self.finished(log, given)
        is_unique = len(self.puzzle.finishes) == 1
        return "One move keeps it alive." if is_unique else "Several moves keep it alive."

    def loss(self, log: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
        return [reason]
