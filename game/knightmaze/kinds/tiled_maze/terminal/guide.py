"""A tiled maze in the terminal, which cannot draw it: the player is told the ways out."""

import math
import re
from collections.abc import Sequence

from knightmaze.cli.typed.guide import Room, WalkGuide
from knightmaze.kinds.maze.tiled import TiledWalk
from knightmaze.kinds.tiled_maze.text import TiledWriter
from knightmaze.language.phrases import joined

_COMPASS = [
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
    "north",
    "north-east",
]


class TiledGuide(WalkGuide[TiledWalk]):
    how_to_move = "Type the name of a cell next to you, like b2"

    def view(self, room: Room) -> list[str]:
        is_new = not self.attempt.moves
        return TiledWriter(self.position.puzzle).instead_of_drawing() if is_new else []

    def moves_in(self, word: str) -> list[str]:
        return [word] if re.fullmatch(r"[a-z]{1,3}\d+u?", word) else []

    def turn(self, move: str) -> list[int]:
        return [self.grid.square(move)]

    def ways(self, cells: Sequence[int]) -> str:
        ways = [f"{self._bearing(cell)} to {self.grid.name(cell)}" for cell in cells]
        return joined(ways or ["nowhere"], "or")

    def directions(self, stretch: Sequence[int]) -> str:
        return "to " + " ".join(self.grid.names(stretch))

    def _bearing(self, cell: int) -> str:
        (x, y), (to_x, to_y) = map(self.grid.centre, (self.position.path[-1], cell))
        return _COMPASS[round(math.atan2(to_y - y, to_x - x) / math.tau * 8) % 8]


GUIDE = TiledGuide
