"""`knightmaze try tour`: boards on which a student's first programs go wrong."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.formats.judging import judge
from knightmaze.formats.judging.rules import Finding
from knightmaze.formats.judging.tasks import Case, Task
from knightmaze.kinds.tour.model import trials
from knightmaze.kinds.tour.model.backtracking import backtrack
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.kinds.tour.model.warnsdorff import Strategy, Ties

_FAIR_STEPS = 5000
"""A start is fair if backtracking in Warnsdorff's order finds its tour in so many steps."""


class TourCase(Case):
    def judge(self, output: bytes, earlier: Mapping[str, Finding], pulse: Pulse) -> Finding:
        return judge(output, self.level, pulse=pulse)

    def explain(self, finding: Finding, pulse: Pulse) -> str:
        level = finding.level
        if finding.result != "unfinished" or not level or not isinstance(level.puzzle, Board):
            return ""
        advice, grid = advise(level.puzzle, level.log, pulse), level.puzzle.grid
        safe = " or ".join(grid.names(advice.safe_instead))
        instead = f" A safe move there was {safe}." * bool(safe)
        return advice.sentence + instead if advice.answer.verdict == "lost" else ""


def _is_fair(board: Board) -> bool:
    tour = board.begin()
    sum(islice(backtrack(tour, "warnsdorff"), _FAIR_STEPS))
    return tour.won


def _is_lost(board: Board) -> bool:
    return solve(board, board.opening).verdict == "lost"


def _is_trap(strategy: Strategy, ties: Ties, board: Board) -> bool:
    return not trials.run(board, board.opening, strategy, ties).won and _is_fair(board)


def _is_corner(board: Board) -> bool:
    return len(board.jumps[board.opening[0]]) == 2 and _is_fair(board)


class _Sort(NamedTuple):
    teaches: str
    usual: str
    """A size and a start."""
    sizes: str
    """Those from which others are drawn, with any start that `fits`."""
    fits: Callable[[Board], bool] = _is_fair


_MIDDLING = "6x5 5x6 6x6 7x5 5x7 7x6 6x7 7x7 8x6 6x8 8x8"
_SORTS = (
    _Sort("tiny", "4x3 a3", "4x3 3x4"),
    _Sort("no tour at all", "4x4 a4", "3x3 4x4 5x3 3x5 6x3 3x6", _is_lost),
    _Sort("small", "5x5 c3", "5x5"),
    _Sort("not square", "6x5 a5", "6x5 7x5 7x6 8x5"),
    _Sort("not square", "5x8 e1", "5x6 5x7 6x7 5x8"),
    _Sort("no tour from here", "5x4 b3", "5x4 4x5 7x3 3x7", _is_lost),
    _Sort("a chessboard", "8x8 a8", "8x8"),
    _Sort("first of a tie fails", "8x8 c5", _MIDDLING, partial(_is_trap, "warnsdorff", "first")),
    _Sort("last of a tie fails", "8x8 c4", _MIDDLING, partial(_is_trap, "warnsdorff", "last")),
    # From the usual start, the rule gets stuck however its ties are settled.
    _Sort("look-ahead fails", "6x5 b3", _MIDDLING, partial(_is_trap, "lookahead", "first")),
    _Sort("large", "20x20 a20", "18x18 20x18 18x20 22x22 24x20 24x24", _is_corner),
    _Sort("1,000 moves deep", "34x34 a34", "33x33 36x32 32x36 35x35 36x36 38x34", _is_corner),
)


def _cases(stream: Stream | None) -> Iterator[Case]:
    for sort in _SORTS:
        size, square = sort.usual.split()
        board = usual = Board(grid := Grid.parse(size), start=grid.square(square))
        if stream:
            grids = map(Grid.parse, sort.sizes.split())
            others = [Board(grid, start=at) for grid in grids for at in range(grid.count)]
            stream.shuffle(others)
            board = next(each for each in others if each != usual and sort.fits(each))
        grid, (start,) = board.grid, board.opening
        column, row = grid.locate(start)
        name = f"{grid} from {grid.name(start)}, {sort.teaches}"
        yield TourCase(name, f"{grid.width} {grid.height} {row} {column}\n", grid, Level(board))


TASKS = (Task("tour", _cases, Path(__file__).with_name("starters")),)
