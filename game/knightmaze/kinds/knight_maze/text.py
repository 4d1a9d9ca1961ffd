"""A knight maze as text and as JSON."""

from collections.abc import Sequence

from knightmaze.formats.write.text import Report, Writer, draw_squares
from knightmaze.kinds.knight_maze.rules import Stones


class StonesWriter(Writer[Stones]):
    move_noun = "jump"

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(self.grid, stone_marks(self.puzzle, log))

    def keys(self, log: Sequence[int]) -> Report:
        stones, grid = self.puzzle, self.grid
        marks, width = stone_marks(stones), grid.width
        return {
            "rows": [" ".join(marks[at : at + width]) for at in range(0, grid.count, width)],
            "stones": grid.names(grid.by_name(stones.stones)),
            "start": grid.name(stones.start),
            "exit": grid.name(stones.exit),
            "moves": grid.names(log),
        }

    def goal(self) -> str:
        return "Go from S to E by knight's jumps, landing only on stones (o)."


def stone_marks(stones: Stones, path: Sequence[int] = ()) -> list[str]:
    marks = ["o" if cell in stones.stones else "." for cell in range(stones.grid.count)]
    for cell in path:
        marks[cell] = "*"
    marks[stones.start], marks[stones.exit] = "S", "E"
    return marks


WRITER = StonesWriter
