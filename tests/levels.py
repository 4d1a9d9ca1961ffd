"""A level of the public API as the game's own, reached as a player would: by its code."""

from functools import cache

import knightmaze as km
from knightmaze.core.level import Level
from knightmaze.play import codes


@cache
def opened(level: km.Level) -> Level:
    return codes.decode(km.encode(level))
