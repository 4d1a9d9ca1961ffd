"""Playing by swipes and taps. However it bends, a swipe does what one press of an arrow does."""

import math
from abc import abstractmethod

from knightmaze.core.grid import Step
from knightmaze.ui.boards.view import BoardView
from knightmaze.ui.draw.rect import Point

_SHORTEST, _SURE = 16, 48
"""In layout units, since a finger is the same size on any board. A thumb often sets off askew, so
a swipe is read only when it has gone the second distance, or has ended."""


def arrow_of(towards: Point) -> Step:
    """The nearest of the four."""
    right, down = towards
    return (1 if right > 0 else -1, 0) if abs(right) > abs(down) else (0, 1 if down > 0 else -1)


class SwipeView(BoardView):
    _pressed: tuple[Point, Point] | None = None
    """Where the finger came down, in cells and on the screen, until that has been acted on."""
    _is_tap = True

    @abstractmethod
    def _tapped(self, point: Point) -> None: ...

    def _swiped(self, towards: Point) -> None:
        self.steer(arrow_of(towards))

    def press(self, point: Point) -> None:
        self._pressed, self._is_tap = (point, self.game.stage.placement.to_screen(point)), True

    def drag(self, point: Point) -> None:
        self._follow(point, _SURE)

    def release(self, point: Point) -> None:
        self._follow(point, _SHORTEST)
        pressed, self._pressed = self._pressed, None
        if pressed and self._is_tap:
            self._tapped(pressed[0])

    def _follow(self, point: Point, enough: float) -> None:
        if self._pressed:
            (x, y), (to_x, to_y) = self._pressed[1], self.game.stage.placement.to_screen(point)
            length = math.hypot(to_x - x, to_y - y)
            self._is_tap &= length < _SHORTEST
            if length >= enough:
                self._pressed = None
                self._swiped((to_x - x, to_y - y))
