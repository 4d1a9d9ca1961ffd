"""Plays the game's sounds through pyglet."""

import io
from collections import deque
from functools import cache
from typing import Any

from pyglet import media

from knightmaze.ui.sounds import synthesise


@cache
def _source(sound: str) -> Any:
    return media.load("sound.wav", io.BytesIO(synthesise(sound)), streaming=False)


class DesktopSpeaker:
    def __init__(self) -> None:
        self._players: deque[Any] = deque()
        self._broken = False

    def play(self, sound: str, volume: float) -> None:
        if self._broken or not volume:
            return
        try:
            if len(self._players) >= 4:
                self._players.popleft().delete()
            player = media.Player()
            player.volume = volume
            player.queue(_source(sound))
            player.play()
            self._players.append(player)
        except Exception:
            # Each audio driver fails in its own way, and none is a reason to stop the game.
            self._broken = True

    def close(self) -> None:
        while self._players:
            self._players.pop().delete()
