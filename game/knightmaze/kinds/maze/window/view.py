"""Playing a maze: arrows follow corridors, and a click or a drag walks to the pointer."""

import math
from collections.abc import Callable
from itertools import islice
from typing import cast

from knightmaze.core.grid import SIDE_STEPS, Step
from knightmaze.core.search import breadth_first, way_to
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.core.trail import UNSEEN
from knightmaze.kinds.maze.model.rules import MazeWalk
from knightmaze.kinds.maze.window import steering
from knightmaze.language import marked, tr, trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.swipe import SwipeView, arrow_of
from knightmaze.ui.draw.rect import Point

_MOST_CELLS_SEARCHED = 8000
_NEAR = 3
_GRASP_CELLS, _GRASP_UNITS = 0.9, 22
"""A press outside the knight's cell still takes hold of it, if it is within both of these."""
_ARROWS = dict(zip(SIDE_STEPS, (Icon.LEFT, Icon.RIGHT, Icon.UP, Icon.DOWN), strict=True))
_SIGN, _SIGN_PIXELS = 0.46, (13, 34)
_SHORTEST_STEP = 0.85
_OFF_THE_LINE = 0.6


class MazeView(SwipeView):
    position: MazeWalk
    moves_label = marked("Steps")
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

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._dragged_to: int | None = None
        self._grip: Point | None = None
        """While the knight is held: from the pointer to the point that it follows."""

    def goal(self) -> str:
        walk = self.position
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
        maze = self.position.puzzle
        return super().figures() + [
            (label, f"{sum(map(self.position.holds, items))}/{len(items)}")
            for label, items in ((tr("Treasures"), maze.targets), (tr("Keys"), maze.keys))
            if items
        ]

    def steer(self, step: Step) -> None:
        walk = self.position
        cell = walk.puzzle.grid.step(walk.path[-1], step)
        # A held key runs into walls all the time, and needs no telling.
        if cell is not None and cell in walk.puzzle.passages(walk.path[-1]):
            self._set_out(cell)

    def _set_out(self, cell: int) -> None:
        walk = self.position
        if refusal := walk.refusal(cell):
            self.game.refuse(refusal)
        else:
            self._go(walk.follow(cell) if self.app.settings["corridors"] else [cell])

    def press(self, point: Point) -> None:
        """Nothing moves yet: it may become a tap, a swipe or, from the knight, a drag."""
        stage, grid = self.game.stage, self.position.puzzle.grid
        (x, y), under = grid.centre(self.position.path[-1]), stage.cell_at(point)
        super().press(point)
        self._dragged_to = self._grip = None
        if under is not None and grid.centre(under) == (x, y):
            self._grip = 0, 0
        elif math.dist((x, y), point) < min(_GRASP_CELLS, _GRASP_UNITS / stage.placement.cell):
            # Half the miss is made up, so that the knight does not first step towards the finger.
            self._grip = (x - point[0]) / 2, (y - point[1]) / 2

    def drag(self, point: Point) -> None:
        """One that leads the knight nowhere counts as a swipe when it ends."""
        if self._grip:
            self._lead((point[0] + self._grip[0], point[1] + self._grip[1]))
        else:
            super().drag(point)

    def _tapped(self, point: Point) -> None:
        walk, target = self.position, self.game.stage.cell_at(point)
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
        target, here = self.game.stage.cell_at(point), self.position.path[-1]
        if target is None or target == self._dragged_to:
            return
        self._dragged_to = target
        way = self._way_to(
            target, lambda cell: self._distance(here, cell) <= _NEAR or self._in_line(cell, target)
        )
        # A pointer that strays across a wall must not send the player the long way round.
        if way and len(way) <= self._distance(here, target) + 2:
            self._pressed = None
            self._go(way)

    def _go(self, cells: list[int]) -> None:
        walk = self.position
        items = {*walk.puzzle.keys, *walk.puzzle.targets}.intersection(cells)
        self.game.play(cells, "step" if all(map(walk.holds, items)) else "collect")
        if cells[-1] in walk.puzzle.exits and not walk.won:
            self.game.refuse(tr("The exit opens when every treasure has been collected."))

    def _distance(self, origin: int, target: int) -> int:
        return self.position.puzzle.grid.distance(origin, target)

    def _in_line(self, cell: int, target: int) -> bool:
        grid, here = self.position.puzzle.grid, self.position.path[-1]
        steps = zip(grid.step_between(here, cell), grid.step_between(here, target), strict=True)
        return (0, 0) in steps

    def _needs_no_choice(self, cell: int, target: int) -> bool:
        walk = self.position
        is_corridor = len(walk.puzzle.passages(cell)) == 2
        return is_corridor or walk.has_passed(cell) or self._in_line(cell, target)

    def _way_to(self, target: int, passable: Callable[[int], bool]) -> list[int]:
        """The moves to `target` through cells that are seen, open and `passable`, if any."""
        walk, maze, here = self.position, self.position.puzzle, self.position.path[-1]

        def onward(cell: int) -> list[int]:
            if cell != here and (cell in maze.exits or not passable(cell)):
                return []
            seen = (c for c in maze.passages(cell) if not walk.light or walk.light[c] != UNSEEN)
            return [c for c in seen if not walk.is_locked(c)]

        parents, goal = {}, maze.grid.centre(target)  # A bridge has two cells in one place.
        for cell, parent in islice(breadth_first(here, onward), _MOST_CELLS_SEARCHED):
            parents[cell] = parent
            if maze.grid.centre(cell) == goal:
                return way_to(cell, parents)[1:]
        return []


class TiledView(MazeView):
    """On a tiling, signs show which arrow takes which way."""

    help_text = marked(
        "Reach the chequered exit. At each fork the signs show which arrow or swipe takes which "
        "way. Where two ways share an arrow, press it and then choose. A stick goes the way that "
        "it points. You can also pick a sign or a place along a corridor, or drag the knight.\n"
        "At a bridge you go straight on, over it or under it. "
        "A key opens the door with its number, and every treasure must be collected first.\n"
        "In a big maze, zoom with the wheel or two fingers, and look around with the small map, "
        "the right button or Shift and the arrows."
    )

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._tiling = cast(Tiling, game.puzzle.grid)
        self._begun: Step | None = None
        """The first press of two."""
        game.watchers.append(self._forget_the_press)

    def _forget_the_press(self) -> None:
        self._begun = None

    def _ways(self) -> dict[int, Point]:
        here = self.position.path[-1]
        return steering.bearings(self._tiling, here, self.position.puzzle.passages(here))

    def _next_presses(self) -> dict[int, steering.Presses]:
        """What is left to press for each way that is still in question."""
        presses = steering.presses(self._ways())
        if self._begun is None:
            return presses
        return {way: keys[1:] for way, keys in presses.items() if keys[0] == self._begun}

    def steer(self, step: Step) -> None:
        lean = self.app.stick
        # A pad held square is an arrow like any other, and must do what the signs say.
        if lean and all(lean):
            self._go_towards(lean, closely=True)
        else:
            self._follow_sign(step, step)

    def _swiped(self, towards: Point) -> None:
        self._follow_sign(arrow_of(towards), towards)

    def _follow_sign(self, step: Step, towards: Point) -> None:
        """If no sign shows that arrow, the exact direction decides."""
        if self.position.won or step == self._begun:
            return
        chosen = [way for way, keys in self._next_presses().items() if keys[0] == step]
        if len(chosen) > 1:
            self._begun = step
        elif chosen:
            self._set_out(chosen[0])
        elif self._begun:
            self._begun = None
        else:
            self._go_towards(towards, closely=False)

    def _go_towards(self, towards: Point, *, closely: bool) -> None:
        way = steering.pointed_at(self._ways(), towards, closely=closely)
        if way is not None and not self.position.won:
            self._set_out(way)

    def _tapped(self, point: Point) -> None:
        """In a wide cell, a sign may stand inside the piece's own."""
        here = self.position.path[-1]
        (x, y), (to_x, to_y) = self._tiling.centre(here), point
        if self._tiling.cell_at(point) != here or math.dist((x, y), point) < _SIGN:
            super()._tapped(point)
        else:
            self._go_towards((to_x - x, to_y - y), closely=True)

    def goal(self) -> str:
        if self._begun:
            return tr("Two ways lead there. Follow the sign on the one that you want.")
        return super().goal()

    def decorate(self, picture: Picture) -> None:
        super().decorate(picture)
        if self.position.won or self.solver_is_playing or self.game.stage.glide.point:
            return
        here, ways = self.position.path[-1], self._ways()
        least, most = (pixels / self.game.stage.camera.cell for pixels in _SIGN_PIXELS)
        size = min(max(_SIGN, least), most, 0.8)
        ink, taken = Ink.ACCENT if self._begun else Ink.TEXT, {mark.cell for mark in picture.marks}
        for way, keys in self._next_presses().items():
            # Clear of the piece, and of anything that lies on the next cell.
            reach = 0.56 if way in taken else 0.55 + size / 2
            offset = ways[way][0] * reach, ways[way][1] * reach
            picture.marks.append(Mark(here, Icon.DISC, ink, size, offset=offset))
            picture.marks.append(Mark(here, _ARROWS[keys[0]], Ink.FLOOR, 0.8 * size, offset=offset))

    def _distance(self, origin: int, target: int) -> int:
        return round(math.dist(*map(self._tiling.centre, (origin, target))) / _SHORTEST_STEP)

    def _in_line(self, cell: int, target: int) -> bool:
        cells = self.position.path[-1], cell, target
        here, there, goal = (complex(*self._tiling.centre(each)) for each in cells)
        aside = ((there - here) * (goal - here).conjugate()).imag
        return abs(aside) < _OFF_THE_LINE * abs(goal - here)
