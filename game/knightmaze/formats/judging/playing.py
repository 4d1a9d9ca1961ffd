"""Playing the moves of an answer against its puzzle's rules."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any, NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats import JUDGES
from knightmaze.formats.judging.rules import Cell, Finding, Judge
from knightmaze.formats.lines import TextLine
from knightmaze.language import tr

_NO_LINE = TextLine(0, "")


def judge_of(kind: str) -> Judge[Any]:
    return JUDGES.get(kind) or Judge()


class Played(NamedTuple):
    log: Sequence[int]
    """The moves that are legal."""
    used: int = 0
    """How many of the written squares come before a bad move, or before another answer."""
    has_start: bool = True
    """Whether it begins where the puzzle does, and does not leave that unsaid."""
    fault: str = ""
    rest: Sequence[int] = ()
    """Some of the cells from the bad move on."""

    def error(self, line: TextLine) -> KnightmazeError:
        if isinstance(self.fault, Misnumbered):
            return line.fault(self.fault)
        number = len(self.log) + 1
        return line.fault(tr("Move {number} is illegal: {cause}", number=number, cause=self.fault))


class Misnumbered(str):
    """A fault in the numbers of a grid, which names its own move."""


def play(
    level: Level, cells: Iterable[Cell], ends: Callable[[int], bool] = lambda at: False
) -> Played:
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
        if (is_won := position.won) and ends(index):
            return Played(position.log, index, has_start)
        if is_won and may_close and cell == position.log[0]:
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
        return Played(log, index, has_start, fault or "", rest)
    return Played(position.log, index + 1, has_start)


def _other_start(level: Level) -> str:
    puzzle = level.puzzle
    if len(level.log) > 1:
        return tr("It does not begin with the moves that were set.")
    square = puzzle.spell(level.log)[0]
    return tr("this {puzzle} starts on {square}.", puzzle=tr(puzzle.noun), square=square)


def finding_of(game: Played, level: Level, pulse: Pulse, line: TextLine = _NO_LINE) -> Finding:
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


def played(level: Level, theirs: Level, pulse: Pulse) -> Finding:
    """Of the moves in one of our own codes or files, whose puzzle has no `difference`."""
    judge = judge_of(level.puzzle.kind)
    own = judge.carried(level, theirs)
    return own or finding_of(play(judge.board(level), theirs.moves), level, pulse)
