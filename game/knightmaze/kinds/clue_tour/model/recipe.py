"""The recipe for a seeded clue tour, and the week's dailies."""

from dataclasses import dataclass
from functools import partial

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES, Recipe, Schedule, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.clue_tour.model.generator import make
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.language import marked, tr

_SIDES = range(5, 13)


@dataclass(frozen=True)
class ClueTourRecipe(Recipe):
    grade: str = option(marked("Grade"), marked("Which ways of reasoning it needs."), *GRADES)
    shaped: bool = option(marked("Shaped"), marked("Cut holes in the board."), False, True)

    puzzle_type = ClueTour
    title = marked("Clue tour")
    summary = marked("Some moves are given. Reason out the one tour that fits.")
    usual_grid = Grid(6, 6)
    code_name = "clue1"

    def __post_init__(self) -> None:
        if self.grid.width not in _SIDES or self.grid.height not in _SIDES:
            least, most = (Grid(side, side) for side in (_SIDES[0], _SIDES[-1]))
            sentence = marked("A new clue tour can be from {least} to {most}, not {size}.")
            raise KnightmazeError(tr(sentence, least=least, most=most, size=self.grid))
        super().__post_init__()

    @classmethod
    def size_limit(cls) -> str:
        return f"from {_SIDES[0]} to {_SIDES[-1]}"

    def build(self, pulse: Pulse = unwatched) -> ClueTour:
        stream = Stream("clue1", str(self.grid), self.seed, self.grade, self.shaped)
        board, clues = make(self.grid, self.grade, self.shaped, stream, pulse)
        return ClueTour(self.grid, board.holes, tuple(clues))


_WEEK = (
    partial(ClueTourRecipe, Grid(5, 5), grade="easy"),
    partial(ClueTourRecipe, Grid(6, 6), grade="easy", shaped=True),
    partial(ClueTourRecipe, Grid(6, 6), grade="medium"),
    partial(ClueTourRecipe, Grid(7, 6), grade="medium", shaped=True),
    partial(ClueTourRecipe, Grid(7, 6), grade="hard"),
    partial(ClueTourRecipe, Grid(8, 7), grade="hard", shaped=True),
    partial(ClueTourRecipe, Grid(8, 8), grade="hard"),
)
SCHEDULE = Schedule(_WEEK, marked("clue tour"), is_extra=True)
