"""A knight maze in the terminal."""

from knightmaze.kinds.knight_maze.files.text import live_marks
from knightmaze.kinds.knight_maze.model.rules import Crossing
from knightmaze.terminal.typed.guide import Room, WalkGuide


class StonesGuide(WalkGuide[Crossing]):
    def view(self, room: Room) -> list[str]:
        return self._squares(live_marks(self.position), room)
