"""The recipes for tours: the plain rectangle, and seeded boards with holes."""

from dataclasses import dataclass

from knightmaze.errors import KnightmazeError
from knightmaze.grid import Grid
from knightmaze.recipe import GRADES, Recipe, option
from knightmaze.rng import Stream
from knightmaze.tour import shapes
from knightmaze.tour.exact import solve
from knightmaze.tour.grade import endings, likely_starts, passes
from knightmaze.tour.rules import Board
from knightmaze.work import Pulse, unwatched

_CLOSED_HELP = "The last square must be a knight's move from the first."


@dataclass(frozen=True)
class PlainRecipe(Recipe):
    """The whole rectangle, with a free start. It may have no tour: the coach explains why."""

    closed: bool = option("Closed", _CLOSED_HELP, False, True)

    puzzle_type = Board
    title = "Knight's tour"
    summary = "Start anywhere and visit every square once."
    usual_grid = Grid(8, 8)
    code_name = None

    def build(self, pulse: Pulse = unwatched) -> Board:
        return Board(self.grid, closed=self.closed)


@dataclass(frozen=True)
class BoardRecipe(Recipe):
    grade: str = option("Grade", "How often following the hint finishes it.", "any", *GRADES)
    closed: bool = option("Closed", _CLOSED_HELP, False, True)
    finish: bool = option("Fixed finish", "The tour must end on a marked square.", False, True)

    puzzle_type = Board
    title = "Puzzle board"
    summary = "A shaped board with a fixed start. It always has a tour."
    usual_grid = Grid(8, 8)
    code_name = "tour1"

    def build(self, pulse: Pulse = unwatched) -> Board:
        grid = self.grid
        stream = Stream("tour1", str(grid), self.seed, *self.to_words())
        for _ in range(3000):
            pulse(None)
            holes = shapes.draw_holes(grid, stream.choice(shapes.symmetries(grid)), stream)
            if 2 * len(holes) > grid.count:
                continue
            board = Board(grid, frozenset(holes), self.closed)
            if not (starts := likely_starts(board)):
                continue
            start = stream.choice(starts)
            lasts = endings(board, start, stream)
            finish = next(lasts) if self.finish else None
            if self.finish and finish is None:
                continue
            board = Board(grid, board.holes, self.closed, start, finish)
            near = board.jumps[start] if self.closed else range(grid.count)
            wins = (last is not None and last in near and finish in (None, last) for last in lasts)
            graded = self.grade == "any" or passes(self.grade, wins)
            if graded and solve(board, (start,), pulse).verdict == "winnable":
                return board
        raise KnightmazeError(f"No such {grid} board was found: try another size or grade.")
