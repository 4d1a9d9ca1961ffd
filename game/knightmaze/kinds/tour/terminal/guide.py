"""A tour in the terminal."""

from collections.abc import Sequence

from knightmaze.core.advice import Advice
from knightmaze.core.errors import KnightmazeError
from knightmaze.core.puzzle import Answer
from knightmaze.core.work import Pulse
from knightmaze.formats.write.text import PLAYER, listed
from knightmaze.kinds.tour.files.text import some, tour_marks, verdict_lines, with_count
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.count import count_finishes
from knightmaze.kinds.tour.model.hints import hint
from knightmaze.kinds.tour.model.rules import Tour
from knightmaze.kinds.tour.terminal import coaching
from knightmaze.language.phrases import counted
from knightmaze.play.attempt import Attempt
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import TIME_LIMIT
from knightmaze.terminal.typed.guide import Room, WalkGuide
from knightmaze.terminal.typed.staged_hint import TypedHints


class TourGuide(WalkGuide[Tour]):
    hint_help = "reading"

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._hint_level = 0
        """1 shows the counts of the legal moves, and 2 those of the whole board."""
        self._known: Sequence[int] = ()
        board = self.position.puzzle
        hints = TypedHints(attempt, "nudge", lambda pulse: hint(board, self.position.log, pulse))
        self.commands = {
            "nudge": (hints.ask, "any mistake, then where to look, the idea and the move (g)"),
            "back": (self._go_back, "go back to just before the move that lost the tour"),
            "count": (self._count, "count the finishes after each move"),
        }

    def view(self, room: Room) -> list[str]:
        tour, board = self.position, self.position.puzzle
        marks = tour_marks(board, tour.path)
        if tour.path:
            marks[tour.path[-1]] = f"{PLAYER}{len(tour.path)}"
        numbered = tour.legal_moves() if self._hint_level == 1 else range(self.grid.count)
        for cell in numbered if self._hint_level else ():
            if not tour.visited[cell] and cell not in board.holes:
                marks[cell] = with_count(marks[cell], tour.accessibility[cell])
        return self._squares(marks, room)

    def status(self) -> list[str]:
        tour, moves = self.position, self.position.legal_moves()
        left = f"{counted(tour.squares_left, 'square')} left."
        if not tour.moves_left:
            left = "every square visited but the wrong one last."
        if tour.stuck:
            return [f"You are stuck, with {left} Type undo, or back to find where it went wrong."]
        if not tour.path:
            return [f"{left} Pick a start."]
        lines = [f"{left} From {self.grid.name(tour.path[-1])} you can go {self.ways(moves)}."]
        if self._hint_level:
            lowest = min(tour.accessibility[cell] for cell in moves)
            best = [cell for cell in moves if tour.accessibility[cell] == lowest]
            lines.append(f"The lowest count is {lowest}, on {listed(self.grid, best)}.")
        return lines

    def hint(self) -> list[str]:
        self._hint_level = (self._hint_level + 1) % 3
        return [
            (
                "The counts are hidden.",
                "Each move shows how many ways lead on from it. Hint again shows every square.",
                "Every square shows its count. Hint again hides them.",
            )[self._hint_level]
        ]

    def fewest_moves(self, pulse: Pulse) -> int:
        return self.attempt.moves

    def _advise(self) -> Advice:
        with progress("Thinking", TIME_LIMIT) as pulse:
            advice = advise(self.position.puzzle, self.position.path, pulse, self._known)
        self._known = advice.answer.path or self._known
        return advice

    def coach(self) -> list[str]:
        tour, advice = self.position, self._advise()
        if advice.answer.verdict == "unknown":
            return [advice.sentence]
        lines = verdict_lines(tour.puzzle, tour.path, advice)
        if advice.safe_instead:
            lines[-1 - advice.is_cut_short] += " Type back to go there."
        for label, cells in (("Safe", advice.safe), ("Losing", advice.losing)):
            if cells and advice.safe and tour.path:
                lines[0] += f" {label}: {listed(self.grid, cells)}."
        return lines

    def why_not(self, answer: Answer) -> list[str]:
        return self.coach()

    def choices(self, cells: Sequence[int]) -> str:
        return some(self.grid, cells)

    def _count(self) -> list[str]:
        tour = self.position
        with progress("Counting") as pulse:
            counts = count_finishes(tour.puzzle, tour.path, pulse)
        if not counts:
            raise KnightmazeError("There is no move left to count from.")
        self.attempt.use("coach")
        return coaching.count_table(tour.puzzle, counts, bool(tour.path))[1:]
