"""Reading back what the command line prints: a drawing, with its code in the caption.

The code knows what a drawing cannot show, such as the seed or the fog. Where the two disagree,
somebody has edited the drawing, and the drawing wins.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import singledispatch
from typing import Any, NamedTuple

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import Pulse
from knightmaze.formats.lines import Line, plain
from knightmaze.formats.write.report import CODE_LABEL, PATH_LABEL, TITLE_LABEL
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour.rules import Board
from knightmaze.play import codes


class Reading(NamedTuple):
    level: Level
    shown: tuple[int, ...] = ()
    """A solver's or a heuristic's moves that were printed with the level, and are no part of it."""
    is_size_guessed: bool = False

    @property
    def solution(self) -> tuple[int, ...]:
        """The moves shown, if they win."""
        return self.shown if self.shown and self.level.puzzle.replay(self.shown).won else ()

    @property
    def position(self) -> Level:
        """The level with the moves shown, unless they leave nothing to ask about."""
        unfinished = self.shown and not self.solution
        return replace(self.level, moves=self.shown) if unfinished else self.level

    def titled(self, title: str) -> "Reading":
        return self._replace(level=replace(self.level, title=title)) if title else self


def labelled(lines: Sequence[Line], label: str) -> str:
    """What follows the last use of a caption's label."""
    for line in reversed(lines):
        text = line.text.lstrip()
        if text[: len(label)].lower() == label.lower():
            return text[len(label) :].strip()
    return ""


def with_caption(drawn: Level, lines: Sequence[Line], pulse: Pulse) -> Reading:
    reading = Reading(drawn)
    with suppress(KnightmazeError):
        coded = codes.decode(labelled(lines, CODE_LABEL), pulse)
        listed = coded.puzzle.grid.squares(labelled(lines, PATH_LABEL)) if drawn.moves else []
        reading = reconcile(drawn, coded, listed)
    return reading.titled(plain(labelled(lines, TITLE_LABEL)))


def reconcile(drawn: Level, coded: Level, listed: Sequence[int], *, exact: bool = False) -> Reading:
    """`listed` is the path that was printed. An `exact` drawing leaves nothing to the code."""
    if type(drawn.puzzle) is not type(coded.puzzle):
        return Reading(drawn)
    puzzle = _completed(drawn.puzzle, coded.puzzle, drawn.moves, exact)
    moves = Level(puzzle, moves=drawn.moves).moves
    if puzzle != coded.puzzle:
        return Reading(Level(puzzle, moves=moves))
    if moves == coded.moves or not (exact or isinstance(puzzle, Board)):
        return Reading(coded, _continuing(coded, listed) if exact else ())
    if moves == tuple(listed):
        return Reading(coded, moves)
    return Reading(replace(coded, moves=moves))


def _continuing(level: Level, path: Sequence[int]) -> tuple[int, ...]:
    """`path`, checked, if it goes on from the level's moves."""
    continues = tuple(path[: len(level.moves)]) == level.moves
    return replace(level, moves=tuple(path)).moves if continues else ()


@singledispatch
def _completed(drawn: Puzzle, coded: Any, moves: Sequence[int], exact: bool) -> Puzzle:
    """The drawn puzzle, with what only the code can say."""
    return drawn


@_completed.register
def _completed_maze(drawn: Maze, coded: Maze, moves: Sequence[int], exact: bool) -> Maze:
    # A drawing gives exits and targets in reading order.
    exits = coded.exits if {*coded.exits} == {*drawn.exits} else drawn.exits
    targets = coded.targets if {*coded.targets} == {*drawn.targets} else drawn.targets
    return replace(drawn, exits=exits, targets=targets, fog=drawn.fog if exact else coded.fog)


@_completed.register
def _completed_board(drawn: Board, coded: Board, moves: Sequence[int], exact: bool) -> Board:
    if exact:
        return drawn
    # A move's number hides the mark of the start or the finish.
    hidden = moves if drawn.grid == coded.grid else ()
    start = coded.start if coded.start in hidden[:1] else drawn.start
    hides_finish = drawn.finish is None and coded.finish in hidden
    finish = coded.finish if hides_finish else drawn.finish
    return replace(drawn, closed=coded.closed, start=start, finish=finish)
