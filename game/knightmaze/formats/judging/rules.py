"""What `check` needs of a kind, and how the moves of an answer are played against its rules."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal, NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid, Step
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.walk import WalkPuzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import Line
from knightmaze.formats.read.reading import Hints, Spot
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Table
from knightmaze.kinds.table import KINDS, Part, solve
from knightmaze.language import tr, trn

Result = Literal["correct", "unfinished", "illegal", "wrong-puzzle", "unreadable"]
_NO_LINE = Line(0, "")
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


class Judge:
    """As it stands it suits any kind in which a piece walks."""

    turns = False
    """Whether every square is visited, so that a mirrored or reversed answer is an answer too."""
    ground = ""
    """Marks of its own drawing that are no part of a path."""

    def board(self, level: Level) -> Level:
        """That on which an answer's squares are walked."""
        return level

    def scales(self, puzzle: Puzzle, hints: Hints) -> list[Scale]:
        return [Scale(puzzle)]

    def move(self, puzzle: Puzzle, cell: int, step: Step) -> int | None:
        """Where a direction leads."""
        return puzzle.grid.step(cell, step)

    def blocked(self, puzzle: Puzzle) -> Collection[int]:
        """The cells on which nothing can stand."""
        return ()

    def furnished(self, puzzle: Puzzle) -> Collection[int]:
        """The cells with a mark of their own, which hides a path that is drawn over them."""
        return puzzle.opening

    def drawings(self, source: Source) -> list[Table]:
        return source.tables

    def drawn(self, table: Table, level: Level, pulse: Pulse) -> Finding | None:
        """Of a table of the board's size, if it is not to be read as a path."""
        return None

    def difference(self, ours: Puzzle, theirs: Puzzle) -> str:
        """Why an answer to their puzzle is none to ours. Empty if it is one."""
        if ours.kind != theirs.kind:
            kinds = {"found": KINDS[theirs.kind].title, "wanted": KINDS[ours.kind].title}
            return tr("Its kind is '{found}', not '{wanted}'.", **kinds)
        if str(ours.grid) != str(theirs.grid):
            return tr("The board is {found}, not {wanted}.", found=theirs.grid, wanted=ours.grid)
        return "" if self.is_same(ours, theirs) else tr("This is not the puzzle that was set.")

    def is_same(self, ours: Puzzle, theirs: Puzzle) -> bool:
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

    def played(self, level: Level, theirs: Level, pulse: Pulse) -> Finding:
        """Of the moves in one of our own codes or files, whose puzzle has no `difference`."""
        return finding_of(play(self.board(level), theirs.moves), level, pulse)


JUDGES: Part[Judge] = Part("files.judge", "JUDGE")


def judge_of(kind: str) -> Judge:
    return JUDGES.get(kind) or Judge()


class Game(NamedTuple):
    log: Sequence[int]
    """The moves that are legal."""
    used: int = 0
    """How many of the written squares come before a bad move, or before another answer."""
    has_start: bool = True
    """Whether it begins where the puzzle does, and does not leave that unsaid."""
    fault: str = ""
    rest: Sequence[int] = ()
    """Some of the cells from the bad move on."""

    def error(self, line: Line) -> KnightmazeError:
        if isinstance(self.fault, Misnumbered):
            return line.fault(self.fault)
        number = len(self.log) + 1
        return line.fault(tr("Move {number} is illegal: {cause}", number=number, cause=self.fault))


class Misnumbered(str):
    """A fault in the numbers of a grid, which names its own move."""


def play(
    level: Level, cells: Iterable[Cell], ends: Callable[[int], bool] = lambda at: False
) -> Game:
    """The moves that the level has made may be written or left out.

    `ends` says whether another answer may begin at an index, once the game is won.
    """
    puzzle, given, written = level.puzzle, level.log, enumerate(cells)
    position, grid = puzzle.replay(given), puzzle.grid
    to_repeat: list[int] | None = None
    has_start, index, may_close = False, -1, judge_of(puzzle.kind).turns
    for index, cell in written:
        if cell is None:
            continue
        if to_repeat is None:
            to_repeat = [*(given[::-1] if cell in given[:1] else given[-1:] * (cell in given[-1:]))]
            has_start = bool(to_repeat) or not given
        if to_repeat and cell == to_repeat[-1]:
            to_repeat.pop()
            continue
        if position.won and ends(index):
            return Game(position.log, index, has_start)
        if position.won and may_close and cell == position.log[0]:
            # A closed tour is often written with its first square again at the end.
            here, to, may_close = *puzzle.spell((position.log[-1], position.log[0])), False
            if grid.step_between(position.log[-1], position.log[0]) in KNIGHT_STEPS:
                continue
            cell = tr("{to} is not a knight's move from {here}.", to=to, here=here)
        if grid.places < grid.count:  # A bridge and the cell beneath it are written alike.
            cell = next((x for x in position.legal_moves() if grid.place(x) == cell), cell)
        fault = cell if isinstance(cell, str) else position.refusal(cell)
        if isinstance(cell, int) and not fault and not to_repeat:
            position.push(cell)
            continue
        log = position.log[: len(position.log) - len(to_repeat)]
        if to_repeat or not (has_start or (len(log) > len(given) and cell != given[0])):
            log, fault = log if to_repeat else [], _other_start(level)
        rest = [each for _, each in ((index, cell), *islice(written, 999)) if isinstance(each, int)]
        return Game(log, index, has_start, fault or "", rest)
    return Game(position.log, index + 1, has_start)


def _other_start(level: Level) -> str:
    puzzle = level.puzzle
    if len(level.log) > 1:
        return tr("It does not begin with the moves that were set.")
    square = puzzle.spell(level.log)[0]
    return tr("this {puzzle} starts on {square}.", puzzle=tr(puzzle.noun), square=square)


def finding_of(game: Game, level: Level, pulse: Pulse, line: Line = _NO_LINE) -> Finding:
    """`line` is where the game has its bad move, if it has one."""
    judge, log = judge_of(level.puzzle.kind), tuple(game.log)
    board = judge.board(level)
    is_own = board.puzzle is level.puzzle and len(log) >= len(level.log)
    reached = replace(level, moves=log, run=None) if is_own else level
    if not game.fault:
        finding = judge.finding(level, log, pulse)
        return replace(finding, level=finding.level or reached, written=finding.written or log)
    if len(log) < len(board.log) > 1:
        return Finding("wrong-puzzle", game.fault, level)
    return Finding("illegal", str(game.error(line)), reached, len(log) + 1, (*log, *game.rest))
