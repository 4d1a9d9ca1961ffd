"""Playing a tiled maze. It is played as the square one, but shows which arrow takes which way."""

import math
from typing import cast

from knightmaze.core.grid import SIDE_STEPS, Point, Step
from knightmaze.core.tilings.tiling import Tiling
from knightmaze.kinds.maze import steering
from knightmaze.kinds.maze.view import MazeView
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.swipe import arrow_of

_ARROWS = dict(zip(SIDE_STEPS, (Icon.LEFT, Icon.RIGHT, Icon.UP, Icon.DOWN), strict=True))
_SIGN, _SIGN_PIXELS = 0.46, (13, 34)
_SHORTEST_STEP = 0.85
_OFF_THE_LINE = 0.6


class TiledView(MazeView):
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
        here = self._walk.path[-1]
        return steering.bearings(self._tiling, here, self._walk.puzzle.passages(here))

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
        if self._walk.won or step == self._begun:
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
        if way is not None and not self._walk.won:
            self._set_out(way)

    def _tapped(self, point: Point) -> None:
        """In a wide cell, a sign may stand inside the piece's own."""
        here = self._walk.path[-1]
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
        if self._walk.won or self.solver_is_playing or self.game.stage.glide.point:
            return
        here, ways = self._walk.path[-1], self._ways()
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
        cells = self._walk.path[-1], cell, target
        here, there, goal = (complex(*self._tiling.centre(each)) for each in cells)
        aside = ((there - here) * (goal - here).conjugate()).imag
        return abs(aside) < _OFF_THE_LINE * abs(goal - here)


VIEW = TiledView
