"""Four ways through one maze, with the cells that each explores."""

from typing import ClassVar

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.search import Visit, depths, way_to
from knightmaze.core.work import Pulse, paced
from knightmaze.kinds.maze.lessons.depth_first import direction
from knightmaze.kinds.maze.lessons.exploring import TITLES, Solving
from knightmaze.kinds.maze.lessons.mazes import GRIDS, SIZES, ends
from knightmaze.kinds.maze.lessons.wayfinding import compass, follow_wall
from knightmaze.kinds.maze.model.generators import GENERATORS
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.language import marked, tr, trn
from knightmaze.lessons.model import Column, Setup, SetupControl, Topic
from knightmaze.lessons.timeline import COOL, NEVER, Descent, Passages, shades, trail_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink

CHAPTER = marked("Solving a maze")
MOST_CELLS_NUMBERED = 400


class DepthFirst(Solving):
    opening = marked(
        "Follow the first open way, trying left, right, up, down. Back out of dead ends."
    )

    def prepare(self, visits: list[Visit], pulse: Pulse) -> list[int]:
        if not self.grid.is_square:
            self.opening = marked("Follow the first open way that is new. Back out of dead ends.")
        self.descent = Descent(
            self.grid, visits, pulse, unwind=visits[-1][0] not in self.maze.exits
        )
        return self.descent.heads

    def way_to(self, step: int) -> list[int]:
        return self.descent.stack(step)

    def deed(self, step: int) -> str:
        return self.descent.deed(step)

    def tell(self, step: int) -> str:
        last, here = self.heads[step - 1 : step + 1]
        if self.descent.goes_back(step):
            return tr(
                "Nothing new leads from {square}: back to {other_square}.",
                square=self.grid.name(last),
                other_square=self.grid.name(here),
            )
        way = direction(compass(self.grid, last, here))
        return tr(
            "Go {way} to {square}, the first way not yet tried.",
            way=way,
            square=self.grid.name(here),
        )

    def annotate(self, picture: Picture, step: int) -> Column | None:
        picture.trail = trail_of(self.descent.stacked(step), self.descent.crossed.by(step))
        return Column.of(tr("Stack"), self.descent.rows(step))


class Flood(Solving):
    """A search that reaches each cell by a shortest way, shown as a heat map of the distances."""

    def prepare(self, visits: list[Visit], pulse: Pulse) -> list[int]:
        self.parents, away = dict(visits), depths(paced(visits, pulse, len(visits)))
        self.distances, self._farthest = np.zeros(self.grid.count, np.int32), max(away.values())
        self.distances[list(away)] = list(away.values())
        return list(self.parents)

    def way_to(self, step: int) -> list[int]:
        return way_to(self.heads[step], self.parents)

    def paint_heat(self, picture: Picture, step: int) -> None:
        explored = self.reached <= step
        places = slice(self.grid.places)
        heat = shades(self.distances[places], self._farthest, COOL)
        picture.fills = np.where(explored[places], heat, self.ground)
        is_square = self.grid.is_square
        if is_square and self.grid.count <= MOST_CELLS_NUMBERED:
            picture.numbers = np.where(explored, self.distances, np.int32(NO_NUMBER))
            picture.numbers[self.maze.start] = NO_NUMBER
        picture.piece = Mark(
            self.heads[step], Icon.FRAME if is_square else Icon.RING, Ink.ACCENT, 0.86
        )
        picture.marks = ends(self.maze, Ink.TEXT)
        if self.found and step == self.length - 1:
            way = self.way_to(step)
            picture.lines = [Line.through(way, Ink.PIECE, 0.36), Line.through(way, Ink.ACCENT, 0.2)]
            picture.numbers, picture.piece = None, walker(self.heads[step])


class BreadthFirst(Flood):
    opening = marked(
        "Spread out in all directions at once: every cell 1 step away, then 2, and so on."
    )

    def tell(self, step: int) -> str:
        here = self.heads[step]
        oldest, newest = self.grid.names([self.parents[here] or 0, here])
        away = trn("{count:,} step", "{count:,} steps", int(self.distances[here]))
        return tr(
            "{oldest} has waited longest. Its neighbour {newest}, {away} out, joins the queue.",
            oldest=oldest,
            newest=newest,
            away=away,
        )

    def annotate(self, picture: Picture, step: int) -> Column | None:
        self.paint_heat(picture, step)
        parent = self.parents[self.heads[step]]
        first = 0 if parent is None else int(self.reached[parent])
        rows = (
            tr("{square}  {steps} out", square=self.grid.name(cell), steps=self.distances[cell])
            for cell in self.heads[first : step + 1]
        )
        return Column.of(tr("Queue, oldest first"), rows)


class AStar(Flood):
    opening = marked(
        "Go on from the cell with the lowest sum: steps walked, plus steps to go if no walls."
    )

    def prepare(self, visits: list[Visit], pulse: Pulse) -> list[int]:
        heads = super().prepare(visits, pulse)
        self._guess, noticed = self.grid.steps_to(self.maze.exits), [NEVER] * self.grid.count
        for step, cell in enumerate(paced(heads, pulse, len(heads))):
            for neighbour in self.maze.passages(cell):
                noticed[neighbour] = min(noticed[neighbour], step)
        self._noticed = np.array(noticed, np.int32)
        return heads

    def tell(self, step: int) -> str:
        here = self.heads[step]
        walked, guess = int(self.distances[here]), self._guess(here)
        return tr(
            "No waiting cell has a lower sum than {square}: {walked:,} walked + {guess} to "
            "go = {other_walked:,}.",
            square=self.grid.name(here),
            walked=walked,
            guess=guess,
            other_walked=walked + guess,
        )

    def annotate(self, picture: Picture, step: int) -> Column | None:
        self.paint_heat(picture, step)
        waiting = np.flatnonzero((self._noticed <= step) & (self.reached > step)).tolist()
        picture.marks += [Mark(cell, Icon.DISC, Ink.TEXT, 0.18) for cell in waiting[:400]]
        sums = []
        for cell in waiting:
            known = (each for each in self.maze.passages(cell) if self.reached[each] <= step)
            walked, guess = 1 + int(min(self.distances[each] for each in known)), self._guess(cell)
            sums.append((walked + guess, guess, cell))
        rows = (
            f"{self.grid.name(cell)}  {total - guess} + {guess} = {total}"
            for total, guess, cell in sorted(sums)
        )
        return Column.of(tr("Waiting, best first"), rows)


class WallFollower(Solving):
    opening = marked("Keep the left hand on the wall. It takes no memory and no map.")
    _TURNS: ClassVar = {
        "left": marked("The wall on the left falls away, so turn left to {square}."),
        "ahead": marked("There is wall on the left, so go straight on to {square}."),
        "right": marked("There is wall on the left and ahead, so turn right to {square}."),
        "back": marked("A dead end, so turn back to {square}."),
    }

    def prepare(self, visits: list[Visit], pulse: Pulse) -> list[int]:
        heads = [cell for cell, _ in visits]
        self._turns = [
            turn for _, turn in paced(follow_wall(self.maze), pulse, 2 * self.grid.count)
        ]
        cells, steps = np.array(heads), np.arange(1, len(heads))
        origins, targets = cells[:-1], cells[1:]
        # The follower crosses a passage at most once in each direction.
        self._crossed = [
            Passages(self.grid, origins[these], targets[these], steps[these])
            for these in (origins < targets, origins > targets)
        ]
        return heads

    def way_to(self, step: int) -> list[int]:
        return self.heads[: step + 1]

    def deed(self, step: int) -> str:
        return self._turns[step - 1] if step else "start"

    def tell(self, step: int) -> str:
        return tr(self._TURNS[self._turns[step - 1]], square=self.grid.name(self.heads[step]))

    def ending(self, explored: int) -> str:
        if self.found:
            steps = trn("{count:,} step", "{count:,} steps", self.length - 1)
            return trn(
                "The exit, after {steps} through {count:,} cell.",
                "The exit, after {steps} through {count:,} cells.",
                explored,
                steps=steps,
            )
        if self.length == 1:
            return super().ending(explored)
        return tr("Back where it began, it would circle for ever: no exit touches this wall.")

    def annotate(self, picture: Picture, step: int) -> Column | None:
        there, back = (passages.by(step) for passages in self._crossed)
        picture.trail = trail_of(there ^ back, there | back)
        return None


_VIEWS: dict[str, tuple[type[Solving], str]] = {
    "solve-dfs": (DepthFirst, marked("Follow one way to its end before trying another.")),
    "solve-bfs": (BreadthFirst, marked("Flood the maze, and find the shortest way.")),
    "a-star": (AStar, marked("Flood it too, but lean towards the exit.")),
    "wall-follower": (WallFollower, marked("Keep one hand on the wall.")),
}
TOPICS = [
    Topic(
        name,
        CHAPTER,
        TITLES[name],
        summary,
        lesson,
        Setup(Grid(20, 15)),
        (
            SIZES,
            SetupControl("grid", marked("Grid"), tuple(GRIDS), remakes=True),
            SetupControl("generator", marked("Passages"), tuple(GENERATORS), remakes=True),
            SetupControl("loops", marked("Loops"), ("off", "on"), remakes=True),
        ),
        seeded=True,
        puzzle_type=BaseMaze,
    )
    for name, (lesson, summary) in _VIEWS.items()
]
