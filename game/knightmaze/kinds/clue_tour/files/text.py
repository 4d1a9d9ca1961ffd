"""A clue tour as text and as JSON."""

from collections.abc import Sequence

from knightmaze.core.work import OutOfTime, Pulse
from knightmaze.formats.write.text import Findings, Report, Writer, draw_squares
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.solve import decide, steps
from knightmaze.kinds.tour.files.text import HOLE, board_marks
from knightmaze.language.phrases import counted


class ClueWriter(Writer[ClueTour]):
    draws_figure = True
    lists_solution = False

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(
            self.grid, board_marks(self.puzzle.board, self.puzzle.replay(log).numbers)
        )

    def keys(self, log: Sequence[int]) -> Report:
        puzzle, grid = self.puzzle, self.grid
        clues = sorted(puzzle.clues, key=lambda clue: clue[1])
        return {
            "holes": grid.names(grid.by_name(puzzle.holes)),
            "clues": {grid.name(square): number for square, number in clues},
            "moves": puzzle.spell(log),
        }

    def solution_keys(self, log: Sequence[int]) -> Report:
        filling = self.puzzle.replay(log)
        return {"tour": self.grid.names(filling.notes().tour()) if filling.won else None}

    def goal(self) -> str:
        return (
            f"Fill in the numbers from 1 to {self.puzzle.last}, each a knight's move from the next"
            + (f", leaving out the holes ({HOLE})." if self.puzzle.holes else ".")
        )

    def finished(self, log: Sequence[int], given: int) -> str:
        tour = self.puzzle.replay(log).notes().tour()
        first, last = self.grid.names((tour[0], tour[-1]))
        return f"The tour goes from {first} to {last}."

    def can_be_finished(self, log: Sequence[int], given: int) -> str:
        left = len(self.puzzle.replay(log[:given]).missing)
        return f"{counted(left, 'number')} to find." if left else "Every square has a number."

    def loss(self, log: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
        return [reason]

    def findings(self, solve: bool, pulse: Pulse) -> Findings:
        puzzle = self.puzzle
        try:
            decision = decide(puzzle, pulse)
        except OutOfTime:
            keys: Report = {"solutions": None, "grade": None, **({"steps": []} if solve else {})}
            return Findings(keys, ["How many tours fit was not decided in the time given."])
        keys = {"solutions": len(decision.tours), "grade": decision.grade}
        lines = [decision.sentence] if decision.tours else []
        if solve:
            found = list(steps(puzzle, decision))
            names = self.grid.names
            keys["steps"] = [step._asdict() | {"squares": names(step.squares)} for step in found]
            lines += (f"Step {number}. {step.text}" for number, step in enumerate(found, 1))
        return Findings(keys, lines)
