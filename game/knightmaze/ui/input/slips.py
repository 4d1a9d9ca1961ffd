"""A press that was meant for one control never lands on another.

The eye and the finger lag behind the screen. So a press is compared with the frame that was showing
a moment earlier, and ignored if the player can only have been aiming at something else.
"""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from knightmaze.ui.app import Scene
from knightmaze.ui.draw.rect import Point, Rect
from knightmaze.ui.input.keys import DIRECTIONS, Command
from knightmaze.ui.widgets.control import Control

SECONDS = 0.45
"""Longer than a double tap takes, and shorter than reading a new button."""
_SAME_SPOT = 48


def _meaning(scene: Scene, control: Control) -> Hashable:
    return scene.serial, control.name, scene.moment if control.press else control.label


@dataclass
class _Sight:
    scene: int
    moment: Hashable
    controls: list[tuple[Rect, Hashable]]
    since: float = math.inf

    def at(self, point: Point) -> Hashable:
        return next((each for rect, each in reversed(self.controls) if rect.holds(point)), None)


class SlipGuard:
    def __init__(self) -> None:
        self._now = 0.0
        self._sights: list[_Sight] = []
        """The frames whose controls differed, from the one that the player has had time to see."""
        self._last_press: Point | None = None
        self._last_key = ""
        self._in_use: Hashable = None
        """What the last press or key went to. The player has evidently seen that."""
        self._surprised_until = 0.0

    @property
    def is_at_rest(self) -> bool:
        """Whether every press would count."""
        return len(self._sights) < 2

    def wait(self, seconds: float) -> None:
        self._now += seconds
        while self._sights[1:] and self._sights[1].since + SECONDS <= self._now:
            del self._sights[0]

    def drawn(self, scene: Scene, controls: Sequence[Control]) -> None:
        pressable = [
            (each.rect.overlap(each.window or each.rect), _meaning(scene, each))
            for each in controls
            if not each.slide
        ]
        last = self._sights[-1] if self._sights else None
        now = scene.serial, scene.moment, pressable
        if not last or (last.scene, last.moment, last.controls) != now:
            self._sights.append(_Sight(*now))

    def shown(self, lag: float) -> None:
        """What was drawn has reached the screen, this long after the last `wait`."""
        for sight in self._sights:
            sight.since = min(sight.since, self._now + lag)

    def surprise(self) -> None:
        """The scene has moved on by itself."""
        self._surprised_until = self._now + 2 * SECONDS

    def forget(self) -> None:
        """The player has moved things about, and knows where they are."""
        self._sights.clear()

    def allows_press(self, scene: Scene, control: Control | None, point: Point) -> bool:
        is_again = bool(self._last_press and math.dist(self._last_press, point) < _SAME_SPOT)
        self._last_press, self._last_key = point, ""
        if not (control and self._sights) or control.slide:
            return True
        seen, meaning = self._sights[0], _meaning(scene, control)
        meant = seen.at(point)
        was_swapped = meant is not None and seen.scene == scene.serial
        return self._allows(meaning, meant, is_doubtful=is_again or was_swapped)

    def allows_key(self, scene: Scene, command: Command) -> bool:
        """Enter and the arrows mean whatever the screen makes of them. Other keys have one job."""
        key = "arrow" if command in DIRECTIONS else "pick" if command is Command.PICK else ""
        is_again, self._last_key, self._last_press = key == self._last_key, key, None
        if not (key and self._sights):
            return True
        meant = self._sights[0].scene, self._sights[0].moment
        return self._allows((scene.serial, scene.moment), meant, is_doubtful=is_again)

    def _allows(self, meaning: Hashable, meant: Hashable, *, is_doubtful: bool) -> bool:
        is_doubtful |= self._now < self._surprised_until
        if is_doubtful and meaning not in (meant, self._in_use):
            return False
        self._in_use = meaning
        return True
