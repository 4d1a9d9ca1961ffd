"""The generators at work on other grids. The views that solve a maze take any grid themselves."""

from itertools import chain

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, portion
from knightmaze.kinds.maze.lessons.generators import CHAPTER
from knightmaze.kinds.maze.lessons.mazes import GRIDS, SIZES, MakingLesson, ends
from knightmaze.kinds.maze.model.generators import GENERATORS as SQUARE_GENERATORS
from knightmaze.kinds.maze.model.generators.any_grid import GENERATORS
from knightmaze.kinds.maze.model.recipe import TiledRecipe
from knightmaze.language import marked, tr
from knightmaze.language.phrases import out_of
from knightmaze.lessons.model import Column, Frame, Lesson, Panel, Setup, SetupControl, Topic
from knightmaze.lessons.timeline import Descent, Passages, never, trail_of
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink


class Carved(Lesson):
    """It is the very maze that the game plays for this grid, size and seed."""

    play_label = MakingLesson.play_label
    click_hint, uses_seed = "", True

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        tiling, weave = GRIDS[setup.options["grid"]]
        generator = setup.options["generator"]
        self.recipe = TiledRecipe(
            setup.size, setup.seed, generator=generator, tiling=tiling, weave=weave
        )
        self.links, self.maze = self.recipe.carve(portion(pulse, 0, 2))
        self.grid, self.descent = self.maze.grid, None
        if generator == "dfs":
            visits = chain([(self.links[0][0], None)], ((to, cell) for cell, to in self.links))
            self.descent = Descent(self.grid, visits, portion(pulse, 1, 2))
            self.length, self.reached = len(self.descent), self.descent.entered
            self.opened = self.descent.crossed
            return
        origins, targets = np.array(self.links).T
        steps = np.arange(1, len(self.links) + 1, dtype=np.int32)
        self.length, self.reached = len(self.links) + 1, never(self.grid.count)
        self.opened = Passages(self.grid, origins, targets, steps)
        for cells in (origins, targets):
            np.minimum.at(self.reached, cells, steps)

    def frame(self, step: int) -> Frame:
        dug, descent, column = self.reached <= step, self.descent, None
        fills = np.where(dug[: self.grid.places], np.uint8(Ink.FLOOR), np.uint8(Ink.FADED))
        picture = Picture(self.grid, fills, self.opened.by(step))
        facts = [(tr("Cells dug"), out_of(int(np.count_nonzero(dug)), self.grid.count))]
        if descent:
            stack = descent.stacked(step)
            picture.trail = trail_of(stack, stack)
            picture.piece = walker(descent.heads[step])
            column = Column.of(tr("Stack"), descent.rows(step))
        elif step:
            picture.piece = walker(self.links[step - 1][1])
        if step == self.length - 1:
            picture.marks, picture.piece = ends(self.maze), None
        title = tr(SQUARE_GENERATORS[self.recipe.generator].title)
        return Frame([Panel(title, picture)], self._caption(step), facts, column)

    def _caption(self, step: int) -> str:
        if not step:
            return tr("It asks only which cells are neighbours, so it works on any grid.")
        if step == self.length - 1:
            return tr("Every cell is joined to every other by exactly one way.")
        here, there = (
            self.descent.heads[step - 1 : step + 1] if self.descent else self.links[step - 1]
        )
        if self.descent and self.descent.goes_back(step):
            sentence = marked("{here} has no rock beside it: back to {to}.")
        elif there >= self.grid.places:
            sentence = marked("From {here} the way runs under a bridge, at {to}.")
        elif not self.maze.has_room(there):
            sentence = marked("From {here} the way runs over a bridge, at {to}.")
        else:
            sentence = marked("Open the wall between {here} and {to}.")
        return tr(sentence, here=self.grid.name(here), to=self.grid.name(there))

    def level(self, step: int) -> Level | None:
        return Level(self.maze, self.recipe)


TOPICS = (
    Topic(
        "grids",
        CHAPTER,
        marked("Other grids"),
        marked("Carve hexagons, triangles, rings and bridges."),
        Carved,
        Setup(Grid(12, 9)),
        (
            SIZES,
            SetupControl("grid", marked("Grid"), tuple(GRIDS)[1:], remakes=True),
            SetupControl("generator", marked("Passages"), tuple(GENERATORS), remakes=True),
        ),
        seeded=True,
        takes=(),
        stands_in_for={"carve": {}} | {name: {"generator": name} for name in GENERATORS},
    ),
)
