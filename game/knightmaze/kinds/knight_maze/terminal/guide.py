"""A knight maze in the terminal."""

from knightmaze.cli.typed.guide import Room, WalkGuide
from knightmaze.kinds.knight_maze.rules import Crossing
from knightmaze.kinds.knight_maze.text import stone_marks


class StonesGuide(WalkGuide[Crossing]):
    def view(self, room: Room) -> list[str]:
        marks = stone_marks(self.position.puzzle, self.position.path)
        marks[self.position.path[-1]] = "@"
        return self._squares(marks, room)


GUIDE = StonesGuide
