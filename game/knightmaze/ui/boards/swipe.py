"""Telling a swipe from a tap. However it bends, a swipe does what one press of an arrow does."""

import math

from knightmaze.core.grid import Step
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.stage.stage import Stage

_SHORTEST, _SURE = 16, 48
"""In layout units, since a finger is the same size on any board. A thumb often sets off askew, so
a swipe is read only when it has gone the second distance, or has ended."""


def arrow_of(towards: Point) -> Step:
    """The nearest of the four."""
    right, down = towards
    return (1 if right > 0 else -1, 0) if abs(right) > abs(down) else (0, 1 if down > 0 else -1)


class Swipe:
    def __init__(self, stage: Stage, point: Point) -> None:
        """Points are in cells."""
        self._stage, self._from = stage, stage.placement.to_screen(point)
        self.origin = point
        self.is_tap = True
        self._is_spent = False

    def follow(self, point: Point, *, has_ended: bool = False) -> Point | None:
        """How far right and down the finger has gone, the one time that this is to be acted on."""
        x, y = self._stage.placement.to_screen(point)
        gone = x - self._from[0], y - self._from[1]
        self.is_tap &= math.hypot(*gone) < _SHORTEST
        if self._is_spent or math.hypot(*gone) < (_SHORTEST if has_ended else _SURE):
            return None
        self._is_spent = True
        return gone
