"""Playing a maze: arrows follow corridors, and a click or a drag walks to the pointer."""

import math
from collections.abc import Callable
from itertools import islice
from typing import cast

from knightmaze.core.grid import Step
from knightmaze.core.search import breadth_first
from knightmaze.core.tracks import UNSEEN
from knightmaze.kinds.maze.base import BaseWalk
from knightmaze.language import marked, tr, trn
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.swipe import Swipe, arrow_of
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Point

_MOST_CELLS_SEARCHED = 8000
_NEAR = 3
_GRASP_CELLS, _GRASP_UNITS = 0.9, 22
"""A press outside the knight's cell still takes hold of it, if it is within both of these."""


class MazeView(BoardView):
    moves_label = marked("Steps")
    shortest_hint = 4
    solver_seconds = 0.05
    by_touch = marked("Swipe the way to go, or drag the knight.")
    by_keys = marked("Use the arrows, or drag the knight.")
    help_text = marked(
        "Lead the knight to the chequered exit. An arrow key or a swipe follows a corridor to the "
        "next fork. You can also drag the knight, or pick a place along its corridor.\n"
        "The bright trail leads back to the start; the faint one is what you backed out of. "
        "A key opens the door with its number, and every treasure must be collected first.\n"
        "In a big maze, zoom with the wheel or two fingers, and look around with the small map, "
        "the right button or Shift and the arrows."
    )

    @property
    def _walk(self) -> BaseWalk:
        return cast(BaseWalk, self.game.position)

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._dragged_to: int | None = None
        self._swipe: Swipe | None = None
        self._grip: Point | None = None
        """While the knight is held: from the pointer to the point that it follows."""

    def goal(self) -> str:
        walk = self._walk
        if left := walk.targets_left:
            return trn(
                "Collect the last treasure, then find the exit.",
                "Collect {count} treasures, then find the exit.",
                left,
            )
        if any(map(walk.is_locked, walk.puzzle.doors)):
            return tr("Find the exit. Each key opens the door with its number.")
        return tr("Find the exit.")

    def figures(self) -> list[tuple[str, str]]:
        maze = self._walk.puzzle
        return super().figures() + [
            (label, f"{sum(map(self._walk.holds, items))}/{len(items)}")
            for label, items in ((tr("Treasures"), maze.targets), (tr("Keys"), maze.keys))
            if items
        ]

    def steer(self, step: Step) -> None:
        walk = self._walk
        cell = walk.puzzle.grid.step(walk.path[-1], step)
        # A held key runs into walls all the time, and needs no telling.
        if cell is not None and cell in walk.puzzle.passages(walk.path[-1]):
            self._set_out(cell)

    def _set_out(self, cell: int) -> None:
        walk = self._walk
        if refusal := walk.refusal(cell):
            self.game.refuse(refusal)
        else:
            self._go(walk.follow(cell) if self.app.settings["corridors"] else [cell])

    def press(self, point: Point) -> None:
        """Nothing moves yet: it may become a tap, a swipe or, from the knight, a drag."""
        stage, grid = self.game.stage, self._walk.puzzle.grid
        (x, y), under = grid.centre(self._walk.path[-1]), stage.cell_at(point)
        self._swipe, self._dragged_to, self._grip = Swipe(stage, point), None, None
        if under is not None and grid.centre(under) == (x, y):
            self._grip = 0, 0
        elif math.dist((x, y), point) < min(_GRASP_CELLS, _GRASP_UNITS / stage.placement.cell):
            # Half the miss is made up, so that the knight does not first step towards the finger.
            self._grip = (x - point[0]) / 2, (y - point[1]) / 2

    def drag(self, point: Point) -> None:
        if self._grip:
            self._lead((point[0] + self._grip[0], point[1] + self._grip[1]))
        elif self._swipe and (towards := self._swipe.follow(point)):
            self._swiped(towards)

    def release(self, point: Point) -> None:
        """A drag that led the knight nowhere counts as a swipe."""
        swipe, self._swipe, self._grip = self._swipe, None, None
        if swipe and (towards := swipe.follow(point, has_ended=True)):
            self._swiped(towards)
        elif swipe and swipe.is_tap:
            self._tapped(swipe.origin)

    def _swiped(self, towards: Point) -> None:
        self.steer(arrow_of(towards))

    def _tapped(self, point: Point) -> None:
        walk, target = self._walk, self.game.stage.cell_at(point)
        if target is None or target == walk.path[-1]:
            return
        if way := self._way_to(target, lambda cell: self._needs_no_choice(cell, target)):
            self._go(way)
        elif target in walk.puzzle.grid.neighbours(walk.path[-1]):
            self.game.refuse(walk.refusal(target) or "", target)
        else:
            self.game.refuse(
                tr("Pick a place along this corridor: the turnings are yours to choose."), target
            )

    def _lead(self, point: Point) -> None:
        target, here = self.game.stage.cell_at(point), self._walk.path[-1]
        if target is None or target == self._dragged_to:
            return
        self._dragged_to = target
        way = self._way_to(
            target, lambda cell: self._distance(here, cell) <= _NEAR or self._in_line(cell, target)
        )
        # A pointer that strays across a wall must not send the player the long way round.
        if way and len(way) <= self._distance(here, target) + 2:
            self._swipe = None
            self._go(way)

    def _go(self, cells: list[int]) -> None:
        walk = self._walk
        items = {*walk.puzzle.keys, *walk.puzzle.targets}.intersection(cells)
        self.game.play(cells, "step" if all(map(walk.holds, items)) else "collect")
        if cells[-1] in walk.puzzle.exits and not walk.won:
            self.game.refuse(tr("The exit opens when every treasure has been collected."))

    def _distance(self, origin: int, target: int) -> int:
        return self._walk.puzzle.grid.distance(origin, target)

    def _in_line(self, cell: int, target: int) -> bool:
        grid, here = self._walk.puzzle.grid, self._walk.path[-1]
        steps = zip(grid.step_between(here, cell), grid.step_between(here, target), strict=True)
        return (0, 0) in steps

    def _needs_no_choice(self, cell: int, target: int) -> bool:
        walk = self._walk
        is_corridor = len(walk.puzzle.passages(cell)) == 2
        return is_corridor or walk.has_passed(cell) or self._in_line(cell, target)

    def _way_to(self, target: int, passable: Callable[[int], bool]) -> list[int]:
        """The moves to `target` through cells that are seen, open and `passable`, if any."""
        walk, maze, here = self._walk, self._walk.puzzle, self._walk.path[-1]

        def onward(cell: int) -> list[int]:
            if cell != here and (cell in maze.exits or not passable(cell)):
                return []
            seen = (c for c in maze.passages(cell) if not walk.light or walk.light[c] != UNSEEN)
            return [c for c in seen if not walk.is_locked(c)]

        parents, goal = {}, maze.grid.centre(target)  # A bridge has two cells in one place.
        for cell, parent in islice(breadth_first(here, onward), _MOST_CELLS_SEARCHED):
            parents[cell] = parent
            if maze.grid.centre(cell) == goal:
                way = []
                while (previous := parents[cell]) is not None:
                    way.append(cell)
                    cell = previous
                return way[::-1]
        return []


VIEW = MazeView
