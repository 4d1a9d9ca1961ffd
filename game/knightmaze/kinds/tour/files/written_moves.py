"""What the readers of tours share: squares in their written order make a game, or a bad move."""

import re
from collections.abc import Sequence

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.formats.lines import Line
from knightmaze.formats.read.reading import BadMoveError, Reading
from knightmaze.formats.read.source import Source
from knightmaze.kinds.tour.rules import Board, Tour
from knightmaze.language import tr

_SIZE = re.compile(r"(?<![\w.])([0-9]{1,3}) ?(?:[x×]|by) ?([0-9]{1,3})(?!\w)", re.I)
_SIDE = re.compile(r"\b(?:size|n) ?[:=] ?([0-9]{1,3})(?! ?[0-9,x×])", re.I)

Written = tuple[int, Line]
"""A cell, and the line that names it."""


def bad_move(tour: Tour, cause: str, written: Sequence[int]) -> BadMoveError:
    """The move after those of `tour` is wrong."""
    return BadMoveError(cause, Level(tour.puzzle, moves=tuple(tour.path)), written)


def played(grid: Grid, moves: Sequence[Written]) -> Level:
    cells = [cell for cell, _ in moves]
    # A closed tour is often written with its first square again at the end.
    closed = len(cells) == grid.count + 1 > 2 and cells[0] == cells[-1]
    tour = Board(grid, closed=closed).begin()
    for number, (cell, line) in enumerate(moves, 1):
        if closed and number == len(moves):
            ends = {"to": grid.name(cell), "here": grid.name(cells[-2])}
            refusal = None if tour.won else tr("{to} is not a knight's move from {here}.", **ends)
        elif not (refusal := tour.refusal(cell)):
            tour.push(cell)
        if refusal:
            with line.blamed():
                cause = tr("Move {number} is illegal: {cause}", number=number, cause=refusal)
                raise _in_a_list(bad_move(tour, cause, cells))
    return Level(tour.puzzle, moves=tuple(tour.path))


def off_the_board(grid: Grid, earlier: Sequence[Written], cause: str) -> BadMoveError:
    """A bad move among the `earlier` ones is raised instead."""
    level = played(grid, earlier)
    return _in_a_list(BadMoveError(cause, level, level.moves))


def _in_a_list(error: BadMoveError) -> BadMoveError:
    error.is_board_shown = False
    return error


def board_for(least: Grid, count: int, source: Source) -> tuple[Grid, Grid | None]:
    """The board of a list of `count` moves, and the size that the user or a heading gave."""
    given = source.hints.size
    for line in () if given or count >= least.count else source.lines[:10]:
        if match := _SIZE.search(line.text[:200]) or _SIDE.search(line.text[:200]):
            sides = int(match[1]), int(match.groups()[-1])
            # Some write the rows first.
            fitting = (Grid(*each) for each in (sides, sides[::-1]))
            given = next(
                (g for g in fitting if g.contains(least.width - 1, least.height - 1)), None
            )
            break
    Board.check_size(given or least)
    return given or least, given


def reading(level: Level, given: Grid | None, source: Source) -> Reading:
    grid = level.puzzle.grid
    found = Reading(level, is_size_guessed=not given)
    if given and not source.hints.size:
        return found.assuming(tr("The board is taken to be {size}, as the text says.", size=grid))
    if not given and len(level.moves) < grid.count:
        return found.assuming(tr("The board is the smallest that holds these squares."))
    return found
