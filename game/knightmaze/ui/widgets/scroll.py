"""A column that may be taller than its window. A finger, the wheel and the focus all move it."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from knightmaze.language import tr
from knightmaze.picture.palette import Ink
from knightmaze.ui.draw.rect import Rect, Space
from knightmaze.ui.widgets.control import Control
from knightmaze.ui.widgets.kit import Kit

_ENDLESS = 1e6
_NOTCH = 60
_RIM = 8
"""Room around the column for the focus ring, the tags of buttons and the bar."""


class Scroll:
    def __init__(self, name: str = "scroll") -> None:
        self.name = name
        self.offset = 0.0
        self.height = 0.0
        """Of all that the column held when it was last laid out."""
        self._window = Rect(0, 0, 0, 0)
        self._followed: str | None = None
        self._wanted: Rect | None = None

    @property
    def _furthest(self) -> float:
        return max(self.height - self._window.height, 0)

    def move(self, by: float) -> bool:
        """Returns whether there was anywhere to go."""
        before, self.offset = self.offset, min(max(self.offset + by, 0), self._furthest)
        return self.offset != before

    def show(self, rect: Rect) -> None:
        """Bring into view a part of the column that is being laid out."""
        self._wanted = rect

    @contextmanager
    def area(self, kit: Kit, window: Rect) -> Iterator[Space]:
        """Take from the top of the space, which has no end. `kit.shows` says what is in view."""
        self._window, top, first = window, window.y - self.offset, len(kit.controls)
        space, before = Space(window._replace(y=top, height=_ENDLESS)), (self.offset, self.height)
        clip = window.inset(-_RIM, -_RIM if self._furthest < 1 else -3)
        with kit.canvas.clipped(clip):
            yield space
        self.height = round(max(space.rest.y - top - space.last_gap, 0), 1)
        inside = kit.controls[first:]
        for control in inside:
            control.window = clip
        self._follow(kit.focus, inside)
        kit.is_stale |= before != (self.offset, self.height)
        if self._furthest >= 1:
            self._draw_bar(kit)
            # Where there is only text, the column itself takes the focus, so that keys can read on.
            is_stop = not any(control.tab_stop for control in inside)
            kit.add(Control(self.name, window, tab_stop=is_stop, label=tr("More to read")))
            own = kit.controls.pop()
            own.slide, own.scroll = self.move, lambda notches: self.move(-notches * _NOTCH)
            kit.controls.insert(first, own)

    def _follow(self, focus: str | None, inside: list[Control]) -> None:
        if focus != self._followed:
            self._wanted = next((c.rect for c in inside if c.name == focus), self._wanted)
        wanted, window = self._wanted, self._window
        self._followed, self._wanted = focus, None
        if wanted:
            wanted = wanted.inset(0, -min(max(window.height - wanted.height, 0) / 2, 36))
        self.move(min(max(wanted.bottom - window.bottom, 0), wanted.y - window.y) if wanted else 0)

    def _draw_bar(self, kit: Kit) -> None:
        window = self._window
        length = max(window.height**2 / self.height, 24)
        y = window.y + (window.height - length) * self.offset / self._furthest
        bar = Space(window.inset(-_RIM + 1, 0)).right(3)
        kit.canvas.box(bar._replace(y=y, height=length), Ink.MUTED, alpha=0.7)


_SLIP = 8
"""How far a finger may move on a button before it is scrolling instead."""
_FRICTION, _SMOOTHING, _SLOWEST = 3.5, 0.05, 40


class Fling:
    """A column under a finger, and coasting on after it has let go."""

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
