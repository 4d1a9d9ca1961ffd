"""Where a level is set, and its pictures there: before play, and once it is won."""

import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from knightmaze.campaign import journey
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse, unwatched
from knightmaze.picture.model import Picture
from knightmaze.picture.places import Place
from knightmaze.play.kinds import PAINTERS, paint, solve


class LevelPlace(NamedTuple):
    place: Place
    seed: int

    def of(self, picture: Picture) -> Picture:
        return replace(picture, place=self.place, seed=self.seed)


def place_of(level: Level) -> Place:
    if chosen := journey.place_of(level):
        return Place(chosen)
    return paint(level.puzzle.begin()).place or Place.HALL


def level_place(level: Level) -> LevelPlace:
    words = f"{level.title} {level.puzzle.grid} {level.recipe and level.recipe.seed}"
    return LevelPlace(place_of(level), zlib.crc32(words.encode(errors="replace")))


def first_picture(level: Level) -> Picture:
    """The level as the player first meets it."""
    return level_place(level).of(paint(level.puzzle.replay(level.log)))


def won_picture(level: Level, log: Sequence[int], pulse: Pulse = unwatched) -> Picture:
    """What the player made. It may look for the shortest way, so keep the result."""
    puzzle = level.puzzle
    position = puzzle.replay(log)
    if paint_won := PAINTERS[puzzle.kind].paint_won:
        picture = paint_won(position, lambda: solve(puzzle, level.moves, pulse).path)
    else:
        picture = paint(position)
    return level_place(level).of(picture)
