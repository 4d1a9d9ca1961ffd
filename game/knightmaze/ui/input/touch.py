"""Fingers as the shell's events. Two pinch, and one taps or drags as a mouse would.

A press on a board is a move, so none is given until it is plain that no second finger follows.
"""

import math
from typing import Literal

from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.boards.view import BoardScene
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.shell import Shell

Gesture = Literal["tap", "drag", "pan", "pinch"]

_SLOP = 9
"""In points."""
_ZOOM_A_NOTCH = 1.3


class Touch:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._fingers: dict[int, Point] = {}
        self._gesture: Gesture = "tap"
        self._origin: Point = (0, 0)

    def down(self, finger: int, point: Point) -> None:
        if self._fingers and self._gesture == "drag":
            return
        self._shell.router.set_touched(True)
        self._gesture = "pinch" if self._fingers else "tap"
        self._fingers[finger] = self._origin = point
        self._point(point)

    def move(self, finger: int, point: Point) -> None:
        if finger not in self._fingers:
            return
        before, self._fingers[finger] = self._fingers[finger], point
        if self._gesture == "tap" and math.dist(point, self._origin) > _SLOP:
            self._gesture, before = "pan" if self._would_pan() else "drag", self._origin
            if self._gesture == "drag":
                self._shell.press(self._origin)
        by = point[0] - before[0], point[1] - before[1]
        if self._gesture == "drag":
            self._shell.drag(point)
        elif self._gesture == "pan":
            self._shell.pan(self._origin, by)
            self._point(point)
        elif self._gesture == "pinch":
            self._pinch(finger, before, by)

    def up(self, finger: int, point: Point) -> None:
        if finger in self._fingers and self._gesture == "tap":
            self._shell.press(self._origin)
            self._shell.release(self._origin)
        self.cancel(finger, point)

    def cancel(self, finger: int, point: Point) -> None:
        last = self._fingers.pop(finger, None)
        if last and self._gesture == "drag":
            self._shell.release(last)
        self._shell.hover(None)

    @property
    def _jumps(self) -> JumpView | None:
        view = scene.view if isinstance(scene := self._shell.app.scene, BoardScene) else None
        return view if isinstance(view, JumpView) else None

    def _point(self, point: Point) -> None:
        if self._jumps and self._jumps.previews:
            self._shell.hover(point)

    def _would_pan(self) -> bool:
        """Where a press jumps at once, a finger that slides off any square but the knight's."""
        shell, origin = self._shell, self._shell.in_units(self._origin)
        under = [each for each in shell.router.kit.controls if each.holds(origin)]
        if not under or not under[-1].pan:
            return False
        if view := self._jumps:
            return view.game.stage.placement.cell_at(origin) not in {view.game.here} - {None}
        return not under[-1].drag

    def _pinch(self, finger: int, before: Point, by: Point) -> None:
        other = next((at for each, at in self._fingers.items() if each != finger), None)
        if other is None:
            return
        point = self._fingers[finger]
        middle = (point[0] + other[0]) / 2, (point[1] + other[1]) / 2
        growth = max(math.dist(point, other), 1) / max(math.dist(before, other), 1)
        self._shell.scroll(middle, math.log(growth, _ZOOM_A_NOTCH))
        self._shell.pan(middle, (by[0] / 2, by[1] / 2))
