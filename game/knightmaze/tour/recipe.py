"""The recipes for tours: the plain rectangle, and seeded boards with holes."""

from dataclasses import dataclass

from knightmaze.errors import KnightmazeError
from knightmaze.grid import Grid
from knightmaze.recipe import GRADES, Recipe, option
from knightmaze.rng import Stream
from knightmaze.tour.generator import Wanted, find_board
from knightmaze.tour.rules import Board
from knightmaze.work import Pulse, unwatched

MOST_CELLS_GRADED = 400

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

    def __post_init__(self) -> None:
        super().__post_init__()
        grid = self.grid
        if min(grid.width, grid.height) < 3:
            raise KnightmazeError(f"{grid} is too narrow: a puzzle board needs at least 3x3.")
        if self.grade != "any" and grid.count > MOST_CELLS_GRADED:
            raise KnightmazeError(
                f"{grid} is too big to grade: boards of up to {MOST_CELLS_GRADED} squares can be."
            )
        # On the start, or on a later neighbour of the finish, the rule at best tosses a coin.
        if self.grade == "easy" and self.closed and self.finish:
            raise KnightmazeError(
                "A closed tour with a fixed finish is never easy: the hint wins half at most."
            )

    def build(self, pulse: Pulse = unwatched) -> Board:
        stream = Stream("tour1", str(self.grid), self.seed, self.grade, self.closed, self.finish)
        wanted = Wanted(self.grid, self.grade, self.closed, self.finish)
        if board := find_board(wanted, stream, pulse):
            return board
        grade = "" if self.grade == "any" else f"{self.grade} "
        what = f"{grade}{'closed ' * self.closed}{self.grid} board"
        what += " with a fixed finish" * self.finish
        raise KnightmazeError(f"No {what} could be found: try another size or grade.")
