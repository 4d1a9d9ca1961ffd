"""Turns a gamepad's buttons and left stick into commands."""

import contextlib
import os
import sys
from collections.abc import Callable
from typing import Any

from knightmaze.ui.input.keys import Command

BUTTONS = {
    "a": Command.PICK,
    "b": Command.BACK,
    "x": Command.HINT,
    "y": Command.COACH,
    "leftshoulder": Command.UNDO,
    "rightshoulder": Command.REDO,
    "start": Command.NEXT_CONTROL,
    "back": Command.SOLVE,
    "leftstick": Command.FLAG,
    "rightstick": Command.GO_BACK,
}
_LINUX_INPUT = "/dev/input", "/proc/bus/input/devices"
_PUSHED, _LET_GO = 0.6, 0.35


class Gamepad:
    def __init__(
        self,
        press: Callable[[Command], None],
        release: Callable[[], None],
        lean: Callable[[tuple[float, float] | None], None],
    ) -> None:
        self._press, self._release, self._lean = press, release, lean
        self._direction: Command | None = None
        self._manager: Any = None

    def connect(self) -> None:
        """Listen to the pads that are plugged in, and to those plugged in later."""
        # Without these, or the right to read them, there is simply no pad. Asked all the same,
        # pyglet would print a traceback as it tidied up.
        if sys.platform == "linux" and not all(os.access(path, os.R_OK) for path in _LINUX_INPUT):
            return
        with contextlib.suppress(OSError):
            from pyglet import input as devices

            self._manager = devices.ControllerManager()
            self._manager.push_handlers(on_connect=self.listen_to, on_disconnect=self._unplug)
            for controller in self._manager.get_controllers():
                self.listen_to(controller)

    def listen_to(self, controller: Any) -> None:
        from pyglet.input import DeviceException

        with contextlib.suppress(OSError, DeviceException):
            # Windows hands back the same controller when a pad is plugged in again.
            controller.remove_handlers(self)
            controller.push_handlers(self)
            controller.open()

    def _unplug(self, controller: Any) -> None:
        self._direction = None
        self._release()

    def on_button_press(self, controller: Any, button: str) -> None:
        if button in BUTTONS:
            self._press(BUTTONS[button])

    def on_button_release(self, controller: Any, button: str) -> None:
        self._release()

    def on_stick_motion(self, controller: Any, stick: str, vector: tuple[float, float]) -> None:
        if stick == "leftstick":
            self.on_dpad_motion(controller, vector)

    def on_dpad_motion(self, controller: Any, vector: tuple[float, float]) -> None:
        right, up = vector
        push = max(abs(right), abs(up))
        self._lean((right, -up) if push >= _LET_GO else None)
        if push < _LET_GO and self._direction:
            self._direction = None
            self._release()
        elif push > _PUSHED:
            across = Command.RIGHT if right > 0 else Command.LEFT
            direction = across if abs(right) > abs(up) else Command.UP if up > 0 else Command.DOWN
            if direction is not self._direction:
                self._direction = direction
                self._press(direction)
