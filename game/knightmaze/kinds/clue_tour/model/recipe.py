"""The recipe for a seeded clue tour, and the week's dailies."""

from dataclasses import dataclass
from functools import partial

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import GRADES, Recipe, Schedule, option
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, unwatched
from knightmaze.kinds.clue_tour.model.generator import make
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.language import marked


@dataclass(frozen=True)
class ClueTourRecipe(Recipe):
    grade: str = option(marked("Grade"), marked("Which ways of reasoning it needs."), *GRADES)
    shaped: bool = option(marked("Shaped"), marked("Cut holes in the board."), False, True)

    puzzle_type = ClueTour
    title = marked("Clue tour")
    summary = marked("Some moves are given. Reason out the one tour that fits.")
    usual_grid = Grid(6, 6)
    sides = range(5, 13)
    code_name = "clue1"

    def __post_init__(self) -> None:
        self._check_sides(marked("A new clue tour can be from {least} to {most}, not {size}."))
        super().__post_init__()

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
