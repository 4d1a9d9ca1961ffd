"""What differs between the puzzles in the terminal: the view, and the words for moves."""

import re
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar, cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid, Step
from knightmaze.core.puzzle import Answer, Position
from knightmaze.core.walk import Walk
from knightmaze.formats.legend import PLAYER
from knightmaze.formats.write import text
from knightmaze.formats.write.report import OUT_OF_TIME, draw_path, writer
from knightmaze.formats.write.text import DIRECTIONS, listed
from knightmaze.language.phrases import counted, joined
from knightmaze.play import kinds
from knightmaze.play.attempt import Attempt
from knightmaze.terminal.meter import progress
from knightmaze.terminal.options import TIME_LIMIT

P = TypeVar("P", bound=Position)
W = TypeVar("W", bound=Walk)
Room = tuple[int, int]
"""The columns and lines that a view may take."""

_STEPS = {name: step for step, name in DIRECTIONS.items()}
_SYNONYMS = {"a": "left", "d": "right", "w": "up", "s": "down"}
_SYNONYMS |= {"west": "left", "east": "right", "north": "up", "south": "down"}


class Guide(Generic[P]):
    how_to_move = "Type a square, like c2"
    legend = f"You are the {PLAYER}."
    when_stuck = "You are stuck."
    can_guess = False
    telling: tuple[str, ...] = ()
    """Those of its own commands that give a move away."""

    def __init__(self, attempt: Attempt) -> None:
        self.attempt = attempt
        self.grid: Grid = attempt.level.puzzle.grid
        self.commands: dict[str, tuple[Callable[[], list[str]], str]] = {}
        """Those of this puzzle alone, each with its line of help."""

    @property
    def position(self) -> P:
        return cast(P, self.attempt.position)

    def view(self, room: Room) -> list[str]:
        return draw_path(self.position.puzzle, self.position.log)

    def status(self) -> list[str]:
        return [f"{counted(self.attempt.moves, 'move')} made."]

    def words(self, line: str) -> list[str]:
        """Moves may be numbered, or joined by dashes."""
        return re.findall(r"[^\s,;\-]+", re.sub(r"\b\d+\.", " ", line))

    def moves_in(self, word: str) -> list[str]:
        """The moves that a word stands for, if any."""
        return [word] if re.fullmatch(r"[a-z]{1,3}\d+", word) else []

    def turn(self, move: str) -> list[int]:
        return self.position.puzzle.read_moves([move])

    def solve(self) -> Answer:
        """Refuses if time runs out, so that no star is spent on being told nothing."""
        with progress("Solving", TIME_LIMIT) as pulse:
            answer = kinds.solve(self.position.puzzle, self.position.log, pulse)
        if answer.verdict == "unknown":
            raise KnightmazeError(OUT_OF_TIME.sentence)
        return answer

    def played(self, moves: Sequence[int]) -> list[str]:
        return [f"The solver played {' '.join(self.position.puzzle.spell(moves))}."]

    def epilogue(self) -> list[str]:
        """What to add when the level is won."""
        return []

    def advice(self, stretch: Sequence[int]) -> str:
        """In place of a line that the coach would draw."""
        return f"Play {' '.join(self.position.puzzle.spell(stretch))}."


class WalkGuide(Guide[W]):
    def view(self, room: Room) -> list[str]:
        marks = writer(self.position.puzzle).live_marks(self.position)
        return self._squares(marks, room) if marks else super().view(room)

    def turn(self, move: str) -> list[int]:
        return super().turn(re.sub("^n(?=[a-z])", "", move))

    def status(self) -> list[str]:
        position = self.position
        ways = self.ways(position.legal_moves())
        moves = counted(self.attempt.moves, "move")
        return [f"{moves} made. From {self.grid.name(position.path[-1])} you can go {ways}."]

    def ways(self, cells: Sequence[int]) -> str:
        return f"to {listed(self.grid, cells, 'or')}" if cells else "nowhere"

    def advice(self, stretch: Sequence[int]) -> str:
        return f"Go {self.ways(stretch)}."

    def _window(self, columns: int, rows: int) -> tuple[range, range]:
        """The cells round the player that fit."""

        def span(middle: int, length: int, room: int) -> range:
            room = min(max(room, 5), length)
            first = min(max(middle - room // 2, 0), length - room)
            return range(first, first + room)

        here = self.position.here
        column, row = (0, self.grid.height) if here is None else self.grid.locate(here)
        return span(column, self.grid.width, columns), span(row, self.grid.height, rows)

    def _squares(self, marks: list[str], room: Room) -> list[str]:
        wide = max(2, *map(len, marks)) + 1
        window = self._window((room[0] - 6) // wide, room[1] - 1)
        return text.draw_squares(self.grid, marks, window)


class SteeredGuide(WalkGuide[W]):
    """Moves are typed as directions, or as squares."""

    def moves_in(self, word: str) -> list[str]:
        if re.fullmatch("[wasd]+", word):
            return [_SYNONYMS[letter] for letter in word]
        word = _SYNONYMS.get(word, word)
        return [word] if word in _STEPS else super().moves_in(word)

    def turn(self, move: str) -> list[int]:
        return self.steer(_STEPS[move]) if move in _STEPS else [self.grid.square(move)]

    def ways(self, cells: Sequence[int]) -> str:
        ways = [text.direction(self.grid, self.position.path[-1], cell) for cell in cells]
        return joined(ways or ["nowhere"], "or")

    def steer(self, step: Step) -> list[int]:
        raise NotImplementedError
