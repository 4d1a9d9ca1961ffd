"""A knight maze in the terminal."""

from knightmaze.cli.typed.guide import Guide, Room
from knightmaze.formats.write import text
from knightmaze.kinds.knight_maze.rules import Crossing


class StonesGuide(Guide[Crossing]):
    def view(self, room: Room) -> list[str]:
        marks = text.stone_marks(self.position.puzzle, self.position.path)
        marks[self.position.path[-1]] = "@"
        return self._squares(marks, room)
