"""What `check` needs of a kind, and what it finds."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from knightmaze.core.grid import Grid, Step
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.read.source import Hints, Source, Spot
from knightmaze.formats.read.table import Table
from knightmaze.language import tr, trn
from knightmaze.play.kinds import KINDS, solve

P = TypeVar("P", bound=Puzzle)
Result = Literal["correct", "unfinished", "illegal", "wrong-puzzle", "unreadable"]
Cell = int | str | None
"""What a written square comes to: a cell, why it cannot be one, or nothing if it lies between."""


@dataclass(frozen=True)
class Finding:
    result: Result
    reason: str
    level: Level | None = None
    """The position that the answer reaches, or that in which its first bad move is made."""
    bad_move: int | None = None
    """Its number, with the start as move 1."""
    written: Sequence[int] = ()
    """The cells of the answer in their order, by which two answers are compared."""
    assumed: Sequence[str] = ()
    steps: int | None = None
    shortest: int | None = None
    question: str = ""
    """What the window says in place of a reason that names a flag."""


class Scale:
    """The squares in which an answer is written. As it stands they are the puzzle's own cells."""

    sentence = ""
    """What to say when an answer is read so."""
    has_passages = False
    """Whether a square lies between two cells, on which a path is drawn too."""
    is_as_set = False
    """Whether the puzzle was set in these squares, which makes them the likelier."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.grid = puzzle.grid
        self.size = Grid(self.grid.width, self.grid.height)

    def spot(self, cell: int) -> Spot:
        return self.grid.locate(cell)

    def square(self, cell: int) -> int:
        return self.size.cell(*self.spot(cell))

    def origins(self, cell: int) -> list[Spot]:
        """From where a list of directions may set out."""
        return [self.spot(cell)]

    def cells(self, spots: Iterable[Spot], start: int | None) -> Iterator[Cell]:
        """One for each spot."""
        off = tr("That square is off the {size} board.", size=self.grid)
        return (self.grid.cell(*spot) if self.size.contains(*spot) else off for spot in spots)

    def walls(self, blocked: Collection[int]) -> bytes:
        """For each square, 1 if nothing can stand there."""
        return bytes(cell in blocked for cell in range(self.size.count))


class Judge(Generic[P]):
    """As it stands it suits any kind in which a piece walks."""

    turns = False
    """Whether every square is visited, so that a mirrored or reversed answer is an answer too."""
    ground = ""
    """Marks of its own drawing that are no part of a path."""

    def board(self, level: Level) -> Level:
        """That on which an answer's squares are walked."""
        return level

    def scales(self, puzzle: P, hints: Hints) -> list[Scale]:
        return [Scale(puzzle)]

    def move(self, puzzle: P, cell: int, step: Step) -> int | None:
        """Where a direction leads."""
        return puzzle.grid.step(cell, step)

    def blocked(self, puzzle: P) -> Collection[int]:
        """The cells on which nothing can stand."""
        return ()

    def furnished(self, puzzle: P) -> Collection[int]:
        """The cells with a mark of their own, which hides a path that is drawn over them."""
        return puzzle.opening

    def drawings(self, source: Source) -> list[Table]:
        return source.tables

    def drawn(self, table: Table, level: Level, pulse: Pulse) -> Finding | None:
        """Of a table of the board's size, if it is not to be read as a path."""
        return None

    def carried(self, level: Level, theirs: Level) -> Finding | None:
        """Of the moves in one of our own codes or files, if they are not to be read as a path."""
        return None

    def difference(self, ours: P, theirs: Any) -> str:
        """Why an answer to their puzzle is none to ours. Empty if it is one."""
        if ours.kind != theirs.kind:
            kinds = {"found": KINDS[theirs.kind].title, "wanted": KINDS[ours.kind].title}
            return tr("Its kind is '{found}', not '{wanted}'.", **kinds)
        if str(ours.grid) != str(theirs.grid):
            return tr("The board is {found}, not {wanted}.", found=theirs.grid, wanted=ours.grid)
        return "" if self.is_same(ours, theirs) else tr("This is not the puzzle that was set.")

    def is_same(self, ours: P, theirs: P) -> bool:
        return ours == theirs

    def finding(self, level: Level, log: Sequence[int], pulse: Pulse) -> Finding:
        """Of a legal game on the level's `board`."""
        puzzle = level.puzzle
        if not isinstance(puzzle, WalkPuzzle):
            is_won = puzzle.replay(log).won
            return (
                Finding("correct", tr("It is solved."))
                if is_won
                else Finding("unfinished", tr("It is not solved yet."))
            )
        if len(log) < 2:
            return Finding("unfinished", tr("No path is drawn."))
        if not puzzle.replay(log).won:
            last = puzzle.grid.name(log[-1])
            return Finding(
                "unfinished", tr("The path stops on {last}, before it is done.", last=last)
            )
        steps, shortest = puzzle.length(log), puzzle.length(solve(puzzle, (), pulse).path or log)
        if steps == shortest:
            reason = trn(
                "A shortest way: {count:,} step.", "A shortest way: {count:,} steps.", steps
            )
        else:
            reason = trn(
                "The path takes {count:,} step, and the shortest way {shortest:,}.",
                "The path takes {count:,} steps, and the shortest way {shortest:,}.",
                steps,
                shortest=shortest,
            )
        return Finding("correct", reason, steps=steps, shortest=shortest)
