"""The recipes for tours: the plain rectangle, seeded boards with holes, and the week's dailies."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES, Recipe, Schedule, Value, grade_word, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.tour.model.boards.generator import Wanted, find_board
from knightmaze.kinds.tour.model.fold import KNIGHTS, check_knights
from knightmaze.kinds.tour.model.rules import MIRROR_TOUR, Board
from knightmaze.language import marked, tr

_FEWEST_SQUARES = {"medium": (16, 24, 48), "hard": (24, 36, 72)}
"""For one knight, two and four."""
_MOST_GENTLE_SQUARES, _LONGEST_GENTLE_SIDE = 400, 24

_CLOSED_HELP = marked("The last square must be a knight's move from the first.")


@dataclass(frozen=True)
class PlainRecipe(Recipe):
    """The whole rectangle, with a free start. It may have no tour: the coach explains why."""

    closed: bool = option(marked("Closed"), _CLOSED_HELP, False, True)

    puzzle_type = Board
    title = "Knight's tour"
    summary = marked("Start anywhere and visit every square once.")
    usual_grid = Grid(8, 8)
    code_name = None

    def build(self, pulse: Pulse = unwatched) -> Board:
        return Board(self.grid, closed=self.closed)


@dataclass(frozen=True)
class BoardRecipe(Recipe):
    grade: str = option(
        marked("Grade"), marked("How often following the hint finishes it."), "any", *GRADES
    )
    closed: bool = option(marked("Closed"), _CLOSED_HELP, False, True)
    finish: bool = option(
        marked("Fixed finish"), marked("The tour must end on a marked square."), False, True
    )

    puzzle_type = Board
    title = marked("Puzzle board")
    summary = marked("A shaped board with a fixed start. It always has a tour.")
    usual_grid = Grid(8, 8)
    code_name = "tour1"

    def __post_init__(self) -> None:
        super().__post_init__()
        grid = self.grid
        if min(grid.width, grid.height) < 3:
            raise KnightmazeError(
                tr("{size} is too narrow: a puzzle board needs at least 3x3.", size=grid)
            )
        fewest = _FEWEST_SQUARES.get(self.grade, (0, 0, 0))[KNIGHTS.index(self._wanted.knights)]
        if grid.count < fewest:
            raise KnightmazeError(
                tr(
                    "{size} is too small to be {grade}: "
                    "the hint seldom misleads on fewer than {fewest} squares.",
                    size=grid,
                    grade=grade_word(self.grade),
                    fewest=fewest,
                )
            )
        if self._wanted.rule_must_win and (
            grid.count > _MOST_GENTLE_SQUARES or max(grid.width, grid.height) > _LONGEST_GENTLE_SIDE
        ):
            raise KnightmazeError(
                tr(
                    "{size} is too big to be {grade}: the hint seldom gets round the holes of "
                    "more than {squares} squares, or {side} a side.",
                    size=grid,
                    grade=grade_word(self.grade),
                    squares=_MOST_GENTLE_SQUARES,
                    side=_LONGEST_GENTLE_SIDE,
                )
            )
        # On the start, or on a later neighbour of the finish, the rule at best tosses a coin.
        if self.grade == "easy" and self.closed and self.finish:
            raise KnightmazeError(
                tr("A closed tour with a fixed finish is never easy: the hint wins half at most.")
            )

    @property
    def _wanted(self) -> Wanted:
        return Wanted(self.grid, self.grade, self.closed, self.finish, 1)

    def build(self, pulse: Pulse = unwatched) -> Board:
        options = (getattr(self, each.name) for each in self.options())
        stream = Stream("tour1", str(self.grid), self.seed, *options)
        if board := find_board(self._wanted, stream, pulse):
            return board
        raise KnightmazeError(
            tr(
                "This seed gives no such {size} board: try another seed, size or grade.",
                size=self.grid,
            )
        )


@dataclass(frozen=True)
class _Mirrored(Recipe):
    knights: int = option(
        marked("Knights"),
        marked("You move one knight. With 2 or 4, the others copy it, turned round the centre."),
        *KNIGHTS,
    )

    title = MIRROR_TOUR
    summary = marked("Move one knight and the others follow. Together, visit every square once.")
    is_variant = True

    def __post_init__(self) -> None:
        check_knights(self.grid, self.knights)
        super().__post_init__()

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        return Grid(9, 9) if values.get("knights") == 4 else cls.usual_grid


@dataclass(frozen=True)
class MirrorRecipe(_Mirrored, PlainRecipe):
    def build(self, pulse: Pulse = unwatched) -> Board:
        return Board(self.grid, closed=self.closed, knights=self.knights)


@dataclass(frozen=True)
class MirrorBoardRecipe(_Mirrored, BoardRecipe):
    @property
    def _wanted(self) -> Wanted:
        return Wanted(self.grid, self.grade, self.closed, self.finish, self.knights)


_WEEK = (
    partial(BoardRecipe, Grid(6, 6), grade="easy"),
    partial(BoardRecipe, Grid(7, 7), grade="easy"),
    partial(BoardRecipe, Grid(7, 7), grade="medium"),
    partial(BoardRecipe, Grid(8, 8), grade="medium"),
    partial(BoardRecipe, Grid(8, 8), grade="hard"),
    partial(BoardRecipe, Grid(9, 8), grade="hard", closed=True),
    partial(BoardRecipe, Grid(10, 10), grade="hard", finish=True),
)
SCHEDULE = Schedule(_WEEK, marked("tour"))
