"""A tour in the terminal."""

from knightmaze.core.errors import KnightmazeError
from knightmaze.formats.legend import PLAYER
from knightmaze.formats.write.text import listed
from knightmaze.kinds.tour.files.text import tour_marks, with_count
from knightmaze.kinds.tour.model.count import count_finishes
from knightmaze.kinds.tour.model.rules import Tour
from knightmaze.kinds.tour.terminal import coaching
from knightmaze.language.phrases import counted
from knightmaze.play.attempt import Attempt
from knightmaze.terminal.meter import progress
from knightmaze.terminal.typed.guide import Room, WalkGuide


class TourGuide(WalkGuide[Tour]):
    can_guess = True
    telling = ("count",)

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._hint_level = 0
        """1 shows the counts of the legal moves, and 2 those of the whole board."""
        self.commands = {
            "hint": (self._hint, "show the counts (h)"),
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
        if not tour.path:
            return [f"{left} Pick a start."]
        lines = [f"{left} From {self.grid.name(tour.path[-1])} you can go {self.ways(moves)}."]
        if self._hint_level:
            lowest = min(tour.accessibility[cell] for cell in moves)
            best = [cell for cell in moves if tour.accessibility[cell] == lowest]
            lines.append(f"The lowest count is {lowest}, on {listed(self.grid, best)}.")
        return lines

    def _hint(self) -> list[str]:
        self._hint_level = (self._hint_level + 1) % 3
        return [
            (
                "The counts are hidden.",
                "Each move shows how many ways lead on from it. Hint again shows every square.",
                "Every square shows its count. Hint again hides them.",
            )[self._hint_level]
        ]

    def _count(self) -> list[str]:
        tour = self.position
        with progress("Counting") as pulse:
            counts = count_finishes(tour.puzzle, tour.path, pulse)
        if not counts:
            raise KnightmazeError("There is no move left to count from.")
        self.attempt.use("move")
        return coaching.count_table(tour.puzzle, counts, bool(tour.path))[1:]
