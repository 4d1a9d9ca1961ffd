"""Fingers as the shell's events: tap, drag, swipe and pinch.

A press on a board is a move, so none is given until it is plain that no second finger follows.
"""

import math
from typing import Literal

from knightmaze.ui.boards.game import Game
from knightmaze.ui.boards.jumps import JumpView
from knightmaze.ui.draw.rect import Point
from knightmaze.ui.keys import DIRECTIONS, Command
from knightmaze.ui.shell import Shell

Gesture = Literal["tap", "drag", "carry", "swipe", "pan", "pinch"]

_SLOP, _SWIPE, _FINGERTIP = 9, 26, 18
"""In points."""
_ZOOM_A_NOTCH = 1.3


class Touch:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._fingers: dict[int, Point] = {}
        self._gesture: Gesture = "tap"
        self._origin: Point = (0, 0)
        self._swiped: Command | None = None

    def down(self, finger: int, point: Point) -> None:
        if self._fingers and self._gesture == "drag":
            return
        self._gesture = "pinch" if self._fingers else "tap"
        self._fingers[finger] = self._origin = point
        self._swiped = None

    def move(self, finger: int, point: Point) -> None:
        if finger not in self._fingers:
            return
        shell, before = self._shell, self._fingers[finger]
        self._fingers[finger] = point
        if self._gesture == "tap" and math.dist(point, self._origin) > _SLOP:
            self._gesture, before = self._meaning(), self._origin
            if self._gesture == "drag":
                shell.press(self._origin)
        by = point[0] - before[0], point[1] - before[1]
        match self._gesture:
            case "drag":
                shell.drag(point)
            case "carry":
                shell.hover(point)
            case "pan":
                shell.pan(self._origin, by)
            case "swipe":
                self._swipe(point)
            case "pinch":
                self._pinch(finger, before, by)

    def up(self, finger: int, point: Point) -> None:
        if finger in self._fingers:
            if self._gesture in ("tap", "carry"):
                point = self._origin if self._gesture == "tap" else point
                self._shell.press(point)
                self._shell.release(point)
            self.cancel(finger, point)

    def cancel(self, finger: int, point: Point) -> None:
        if self._fingers.pop(finger, None) and self._gesture == "drag":
            self._shell.release(point)
        self._shell.hover(None)

    def _meaning(self) -> Gesture:
        """Of one finger that has begun to move."""
        shell, scene = self._shell, self._shell.app.scene
        origin = shell.in_units(self._origin)
        under = [each for each in shell.router.kit.controls if each.holds(origin)]
        game = getattr(scene, "game", None)
        if under and under[-1].pan and isinstance(game, Game) and game.here is not None:
            placement = game.stage.placement
            reach = max(placement.cell * 0.7, _FINGERTIP / shell.points_a_unit())
            is_on_piece = math.dist(origin, placement.centre(game.here)) < reach
            if isinstance(getattr(scene, "view", None), JumpView):
                return "carry" if is_on_piece else "pan"
            return "drag" if is_on_piece else "swipe"
        return "pan" if under and under[-1].pan and not under[-1].drag else "drag"

    def _swipe(self, point: Point) -> None:
        """One move for each turn of the finger."""
        right, down = point[0] - self._origin[0], point[1] - self._origin[1]
        if (length := math.hypot(right, down)) < _SWIPE:
            return
        command = max(DIRECTIONS, key=lambda c: DIRECTIONS[c][0] * right + DIRECTIONS[c][1] * down)
        self._origin = point
        if command is not self._swiped:
            self._swiped = command
            self._shell.app.scene.focus = None
            self._shell.pad_lean((right / length, down / length))
            self._shell.pad_down(command)
            self._shell.pad_up()
            self._shell.pad_lean(None)

    def _pinch(self, finger: int, before: Point, by: Point) -> None:
        other = next((at for each, at in self._fingers.items() if each != finger), None)
        if other is None:
            return
        point = self._fingers[finger]
        middle = (point[0] + other[0]) / 2, (point[1] + other[1]) / 2
        growth = max(math.dist(point, other), 1) / max(math.dist(before, other), 1)
        self._shell.scroll(middle, math.log(growth, _ZOOM_A_NOTCH))
        self._shell.pan(middle, (by[0] / 2, by[1] / 2))
