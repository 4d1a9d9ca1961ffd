"""A scrolling column under a finger, and coasting on after it has let go."""

import math
from collections.abc import Callable

_SLIP = 8
"""How far a finger may move on a button before it is scrolling instead."""
_FRICTION, _SMOOTHING, _SLOWEST = 3.5, 0.05, 40


class Fling:
    def __init__(self, slide: Callable[[float], bool], y: float) -> None:
        self._slide, self._y = slide, y
        self.is_sliding, self.is_held = False, True
        self._moved = self._speed = 0.0

    def follow(self, y: float) -> bool:
        """Returns whether the finger is scrolling."""
        self.is_sliding |= abs(y - self._y) > _SLIP
        if self.is_sliding:
            self._slide(self._y - y)
            self._moved, self._y = self._moved + self._y - y, y
        return self.is_sliding

    def update(self, seconds: float) -> bool:
        """Returns whether it has coasted."""
        if self.is_held:
            if seconds:
                share = 1 - math.exp(-seconds / _SMOOTHING)
                self._speed += (self._moved / seconds - self._speed) * share
                self._moved = 0
            return False
        self._speed *= math.exp(-_FRICTION * seconds)
        return abs(self._speed) > _SLOWEST and self._slide(self._speed * seconds)
