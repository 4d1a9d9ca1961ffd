"""What the views of a maze being solved share: the maze, the cells explored, the rivals."""

from abc import abstractmethod
from dataclasses import replace
from typing import cast

import numpy as np

from knightmaze.core.level import Level
from knightmaze.core.recipe import Recipe
from knightmaze.core.search import Visit
from knightmaze.core.work import Pulse, paced, portion
from knightmaze.kinds.maze.lessons.mazes import GRIDS, ends
from knightmaze.kinds.maze.lessons.wayfinding import SEARCHES, to_an_exit
from knightmaze.kinds.maze.model.recipe import MazeRecipe
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import Column, Frame, Lesson, Panel, Setup
from knightmaze.lessons.timeline import never
from knightmaze.picture.model import Picture
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import family_of, paint

TITLES = {
    "solve-dfs": marked("Depth-first"),
    "solve-bfs": marked("Breadth-first"),
    "a-star": marked("A*"),
    "wall-follower": marked("Wall follower"),
}


def _maze_for(setup: Setup, pulse: Pulse) -> tuple[BaseMaze, Recipe | None]:
    """The searches know nothing of keys, so a given maze is cut down to its walls."""
    if isinstance(setup.puzzle, BaseMaze):
        maze, recipe = replace(setup.puzzle, keys=(), doors=(), targets=(), fog=False), None
    else:
        generator, loops = setup.options["generator"], setup.options["loops"] == "on"
        tiling, weave = GRIDS[setup.options["grid"]]
        recipe = family_of(MazeRecipe).recipe(
            setup.size, setup.seed, generator=generator, loops=loops, tiling=tiling, weave=weave
        )
        maze = cast(BaseMaze, recipe.build(pulse))
    if setup.start is None or setup.start == maze.start:
        return maze, recipe
    return replace(maze, start=setup.start), None


class Solving(Lesson):
    play_label = marked("Take over")
    opening: str

    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        super().__init__(name, setup)
        self.uses_seed = setup.puzzle is None
        self.maze, self._recipe = _maze_for(setup, portion(pulse, 0, 6))
        self.grid, self._rivals = self.maze.grid, []
        for part, (each, search) in enumerate(SEARCHES.items(), 1):
            searching = to_an_exit(self.maze, search(self.maze))
            visits = list(paced(searching, portion(pulse, part, 6), self.grid.count))
            if each == name:
                own = visits
            elif visits[-1][0] in self.maze.exits:
                self._rivals.append(
                    (tr("{search} needs", search=tr(TITLES[each])), numeral(len(dict(visits))))
                )
            else:
                self._rivals.append((tr(TITLES[each]), tr("fails")))
        self.heads = self.prepare(own, portion(pulse, 5, 6))
        self.length = len(self.heads)
        self.found = self.heads[-1] in self.maze.exits
        self.reached = never(self.grid.count)
        np.minimum.at(self.reached, self.heads, np.arange(self.length, dtype=np.int32))
        self._bare = paint(self.maze.begin())
        self.ground = self._bare.ground()

    @abstractmethod
    def prepare(self, visits: list[Visit], pulse: Pulse) -> list[int]:
        """Take in the search, and give the cell that each step is on."""

    @abstractmethod
    def way_to(self, step: int) -> list[int]:
        """The moves from the start to where the search is."""

    @abstractmethod
    def tell(self, step: int) -> str: ...

    @abstractmethod
    def annotate(self, picture: Picture, step: int) -> Column | None: ...

    def frame(self, step: int) -> Frame:
        explored = self.reached <= step
        fills = np.where(explored[: self.grid.places], np.uint8(Ink.RAISED), self.ground)
        picture = Picture(self.grid, fills, self._bare.sides, marks=ends(self.maze))
        picture.piece = walker(self.heads[step])
        column, count = self.annotate(picture, step), int(np.count_nonzero(explored))
        if step == self.length - 1:
            caption = self.ending(count)
        else:
            caption = self.tell(step) if step else tr(self.opening)
        given = self.setup.puzzle
        bare = isinstance(given, BaseMaze) and (given.doors or given.targets)
        title = tr(TITLES[self.name])
        if bare:
            title = tr("{search}, with doors and targets left out", search=title)
        facts = [(tr("Cells explored"), out_of(count, self.maze.cell_count)), *self._rivals]
        return Frame([Panel(title, picture)], caption, facts, column)

    def ending(self, explored: int) -> str:
        cells = trn("{count:,} cell", "{count:,} cells", explored)
        if not self.found:
            return tr("There is no way out: the start leads to only {cells}.", cells=cells)
        steps = trn("{count:,} step", "{count:,} steps", len(self.way_to(self.length - 1)) - 1)
        return tr(
            "The exit, by a way of {steps}, after exploring {cells}.", steps=steps, cells=cells
        )

    def can_play(self, step: int) -> bool:
        return self.heads[step] not in self.maze.exits

    def level(self, step: int) -> Level | None:
        if not self.can_play(step):
            return None
        return Level(self.maze, self._recipe, moves=tuple(self.way_to(step)))

    def can_start(self, cell: int) -> bool:
        return self.maze.has_room(cell) and cell not in self.maze.exits
