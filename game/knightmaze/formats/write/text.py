"""Positions in plain ASCII and English, for terminals and files. Each kind brings its `Writer`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from knightmaze.core.advice import Advice
from knightmaze.core.grid import SIDE_STEPS, Grid, file_name
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.language.phrases import counted, joined
from knightmaze.play.kinds import advise

P = TypeVar("P", bound=Puzzle)
Report = dict[str, Any]

DIRECTIONS = dict(zip(SIDE_STEPS, ("left", "right", "up", "down"), strict=True))
UNDECIDED = "Not decided in the time given: a longer --time-limit may settle it."
CUT_SHORT = "Time ran out, so this is only what the coach had settled by then."


class Findings(NamedTuple):
    keys: Report
    lines: list[str]


class Writer(ABC, Generic[P]):
    move_noun = "move"
    draws_figure = False
    """Whether a won game has `threads`. Asking would mean replaying a maze of any size."""
    lists_solution = True
    """Whether a solution is spelt out under its drawing, which may not show the order of moves."""

    def __init__(self, puzzle: P) -> None:
        self.puzzle, self.grid = puzzle, puzzle.grid

    @abstractmethod
    def draw(self, log: Sequence[int] = ()) -> list[str]:
        """The lines of a drawing that the readers read back. `log` must be legal."""

    def live_marks(self, position: Any) -> list[str]:
        """For typed play on a board: a mark for each square, as the game now stands."""
        return []

    @abstractmethod
    def keys(self, log: Sequence[int]) -> Report:
        """What JSON has to spell out the puzzle and its moves."""

    @abstractmethod
    def goal(self) -> str:
        """What the player has to do, in the marks of the drawing."""

    def solution_keys(self, log: Sequence[int]) -> Report:
        """`log` is empty if there is no solution."""
        return {"solution": self.puzzle.spell(log) or None}

    def findings(self, solve: bool, pulse: Pulse) -> Findings:
        """What more a check tells of the puzzle. Only with `solve` may it give the answer away."""
        return Findings({}, [])

    def measures(self, pulse: Pulse) -> Findings:
        """What `show` tells of how the puzzle is built."""
        return Findings({}, [])

    def instead_of_drawing(self) -> list[str]:
        """For a puzzle that `draw` has no lines for."""
        return []

    def unseen_rules(self) -> list[str]:
        """Those that a drawing may not show."""
        return []

    def finished(self, log: Sequence[int], given: int) -> str:
        """Of a winning log, whose first `given` moves were the player's."""
        puzzle, noun = self.puzzle, self.move_noun
        if given == len(log):
            return f"The {puzzle.noun} is finished, in {counted(puzzle.length(log), noun)}."
        if given > len(puzzle.opening):
            return f"The shortest way on takes {counted(len(log) - given, 'more ' + noun)}."
        return f"The shortest way takes {counted(puzzle.length(log), noun)}."

    def can_be_finished(self, log: Sequence[int], given: int) -> str:
        """As `finished`, but giving nothing away."""
        return self.finished(log, given)

    def loss(self, log: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
        if self.puzzle.is_coached and len(log) > len(self.puzzle.opening):
            advice = advise(self.puzzle, log, pulse)
            is_lost = advice.answer.verdict == "lost"
            return self.coaching(log, advice) if is_lost else [reason, CUT_SHORT]
        return [f"This {self.puzzle.noun} cannot be finished.", reason]

    def coaching(self, log: Sequence[int], advice: Advice) -> list[str]:
        """Which moves are safe or, if the game is lost, which move lost it and why."""
        grid, lines = self.grid, [advice.sentence]
        if reason := advice.turning_reason or advice.answer.reason:
            is_earlier = advice.turning_reason and 0 < (advice.winnable_until or 0) < len(log) - 1
            lines.append("Just after that move: " * bool(is_earlier) + reason.sentence)
        if advice.safe_instead and (until := advice.winnable_until):
            safe = listed(grid, advice.safe_instead, "or")
            lines.append(f"Go back to {grid.name(log[until - 1])}, and play {safe}.")
        for label, cells in (("Safe", advice.safe), ("Losing", advice.losing)):
            if cells and advice.safe:
                lines[0] += f" {label}: {listed(grid, cells)}."
        if advice.best and not self.puzzle.is_coached:
            lines.append(f"A shortest way goes on to {listed(grid, advice.best, 'or')}.")
        return lines + if_cut_short(advice)


def if_cut_short(advice: Advice) -> list[str]:
    """Without it, a part of the safe moves would pass for all of them."""
    return [CUT_SHORT] * (advice.is_cut_short and advice.answer.verdict != "unknown")


def listed(grid: Grid, cells: Iterable[int], last: Literal["and", "or"] = "and") -> str:
    return joined(grid.names(grid.by_name(cells)), last)


def direction(grid: Grid, origin: int, target: int) -> str:
    """Of a move along a row or a column, however long."""
    right, down = grid.step_between(origin, target)
    return DIRECTIONS[right // abs(right + down), down // abs(right + down)]


def rows_of(grid: Grid, marks: Sequence[str]) -> list[str]:
    """A board's marks as JSON has them."""
    return [" ".join(marks[at : at + grid.width]) for at in range(0, grid.count, grid.width)]


def draw_squares(
    grid: Grid, marks: Sequence[str], window: tuple[range, range] | None = None
) -> list[str]:
    """One mark for each cell, lined up, with the ranks on the left and the files below.

    `window` is the columns and the rows to show.
    """
    columns, rows = window or (range(grid.width), range(grid.height))
    files = [file_name(column) for column in columns]
    room, margin = max(map(len, [*marks, *files])), len(str(grid.height))

    def spaced(texts: Iterable[str]) -> str:
        return " ".join([text.rjust(room) for text in texts])

    lines = [
        f"{grid.height - row:>{margin}} | "
        + spaced(marks[grid.cell(columns.start, row) : grid.cell(columns.stop, row)])
        for row in rows
    ]
    return [*lines, " " * (margin + 3) + spaced(files)]
