"""A tactic in the terminal."""

from knightmaze.formats.legend import BARE, PLAYER, START
from knightmaze.kinds.tactic.model.rules import TacticPosition
from knightmaze.kinds.tour.files.text import FINISH, VISITED, board_marks, with_count
from knightmaze.kinds.tour.model.flaws import Remainder
from knightmaze.language.phrases import counted
from knightmaze.play.attempt import Attempt
from knightmaze.terminal.typed.guide import Room, WalkGuide


class TacticGuide(WalkGuide[TacticPosition]):
    when_stuck = "That move loses."
    legend = f"You are the {PLAYER}, and a dash has been visited."

    def __init__(self, attempt: Attempt) -> None:
        super().__init__(attempt)
        self._shows_counts = False
        self.commands["hint"] = self._hint, "show the counts (h)"

    def view(self, room: Room) -> list[str]:
        tactic, path = self.position.puzzle, self.position.path
        counts = Remainder(tactic.board, path).counts
        start = {path[0]: START} if tactic.closed else {}
        marks = board_marks(tactic.board, dict.fromkeys(path, VISITED) | start | {path[-1]: PLAYER})
        for square in range(self.grid.count) if self._shows_counts else ():
            if marks[square] in (BARE, FINISH):
                marks[square] = with_count(marks[square], counts[square])
        return self._squares(marks, room)

    def status(self) -> list[str]:
        tactic = self.position.puzzle
        left = counted(tactic.tour.squares_left, "square")
        here, ways = self.grid.name(tactic.path[-1]), self.ways(self.position.legal_moves())
        return [f"{left} left. From {here} you can go {ways}. The third star is for the first try."]

    def turn(self, move: str) -> list[int]:
        (square,) = super().turn(move)
        if square in self.position.legal_moves() and square not in self.position.puzzle.finishes:
            self.attempt.use("miss")
        return [square]

    def _hint(self) -> list[str]:
        self._shows_counts = not self._shows_counts
        if not self._shows_counts:
            return ["The counts are hidden."]
        return ["Each free square shows how many free squares are a jump away."]

    def epilogue(self) -> list[str]:
        return [each.sentence for each in self.position.puzzle.objections]
