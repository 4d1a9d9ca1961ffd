"""What the editor says of a level as it is drawn: whether it can be solved, and how hard it is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from knightmaze.core.puzzle import Puzzle
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds import table as kinds
from knightmaze.kinds.knight_maze import grade as stones_grade
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze import grade as maze_grade
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour import grade as board_grade
from knightmaze.kinds.tour.rules import Board
from knightmaze.language.phrases import counted

_RATED_MOVES = 1_000_000
"""A big board is rated by fewer runs, so that the answer still comes within a second or so."""


@dataclass(frozen=True)
class Assessment:
    solvable: bool | None
    """None if the time ran out first."""
    sentence: str
    cells: tuple[int, ...] = ()
    """The cells that the sentence blames."""


def _rate_board(board: Board, pulse: Pulse) -> str:
    rating = board_grade.measure(board, pulse, runs=min(200, _RATED_MOVES // board.square_count))
    finishes = (
        f"{rating.percent}% of the time" if rating.wins else f"in none of {rating.runs} tries"
    )
    # With a free start the runs leave out the squares that the count of colours rules out.
    is_choosy = board.start is None and len(board_grade.likely_starts(board)) < board.square_count
    how = "from a start of the right colour, " * is_choosy + "following the hint"
    return f"It has a tour. {rating.grade.capitalize()}: {how} finishes it {finishes}."


def _describe(measure: maze_grade.Measure, move: str) -> str:
    way = f"{counted(measure.steps, move)}, {counted(measure.decisions, 'choice')}"
    wasted = counted(measure.wasted, move)
    return f"It can be solved. {measure.word.capitalize()}: {way}; guessing wastes {wasted}."


_RATERS: dict[str, Callable[[Any, Pulse], str]] = {
    Maze.kind: lambda maze, pulse: _describe(maze_grade.measure(maze, pulse), "step"),
    Board.kind: _rate_board,
    Stones.kind: lambda stones, pulse: _describe(stones_grade.measure(stones, pulse), "jump"),
}


def assess(puzzle: Puzzle, pulse: Pulse = unwatched) -> Assessment:
    answer = kinds.solve(puzzle, (), pulse)
    if answer.reason:
        return Assessment(False, answer.reason.sentence, answer.reason.cells)
    if answer.verdict == "unknown":
        return Assessment(None, "It is not known yet whether this can be solved.")
    try:
        return Assessment(True, _RATERS[puzzle.kind](puzzle, pulse))
    except OutOfTime:
        return Assessment(True, "It can be solved.")
