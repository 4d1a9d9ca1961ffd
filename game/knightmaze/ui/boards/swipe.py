"""Telling a swipe from a tap. A swipe anywhere on a board does what an arrow key does."""

import math

from knightmaze.core.grid import Step
from knightmaze.ui.boards.stage import Stage
from knightmaze.ui.draw.rect import Point

_LENGTH = 24
"""In layout units, since a finger is the same size on any board."""


class Swipe:
    def __init__(self, stage: Stage, point: Point) -> None:
        """Points are in cells."""
        self._stage, self._from = stage, stage.placement.to_screen(point)
        self._last: Step | None = None
        self.lean: Point = (0, 0)
        """The exact direction of the last step, of length 1."""

    @property
    def is_tap(self) -> bool:
        return self._last is None

    def follow(self, point: Point) -> Step | None:
        """A step each time that the finger sets off in a new direction."""
        x, y = self._stage.placement.to_screen(point)
        right, down = x - self._from[0], y - self._from[1]
        if (length := math.hypot(right, down)) < _LENGTH:
            return None
        self.lean = right / length, down / length
        is_level = abs(right) > abs(down)
        step = (1 if right > 0 else -1, 0) if is_level else (0, 1 if down > 0 else -1)
        before, self._from, self._last = self._last, (x, y), step
        return None if step == before else step
