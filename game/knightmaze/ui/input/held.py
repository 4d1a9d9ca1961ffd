"""The keys that are down. The last one pressed repeats its command."""

import time
from collections.abc import Hashable

from knightmaze.ui.input.keys import REPEATING, Command

REPEAT_AFTER, REPEAT_EVERY = 0.35, 0.09


class Held:
    def __init__(self) -> None:
        self.keys: list[Hashable] = []
        self.repeats: Command | None = None
        self._scene: object = None
        self._due_at = 0.0

    def press(self, key: Hashable, command: Command | None, scene: object) -> None:
        self.keys = [*(each for each in self.keys if each != key), key]
        self.repeats = command if command in REPEATING else None
        self._scene, self._due_at = scene, time.monotonic() + REPEAT_AFTER

    def release(self, key: Hashable) -> None:
        if self.keys[-1:] == [key]:
            self.repeats = None
        self.keys = [each for each in self.keys if each != key]

    def due(self, scene: object) -> Command | None:
        """The command to give again now. A key never repeats into another scene."""
        now = time.monotonic()
        if now < self._due_at:
            return None
        if scene is not self._scene:
            self.repeats = self._scene = None
        self._due_at = now + REPEAT_EVERY
        return self.repeats
