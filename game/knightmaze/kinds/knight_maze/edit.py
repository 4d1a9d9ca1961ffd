"""Drawing stepping stones to cross."""

from typing import Any, Self

from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.kinds.knight_maze.grade import measure
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.table import paint
from knightmaze.language import trn
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Picture
from knightmaze.play.editor.draft import Draft, Stroke, Tool
from knightmaze.play.editor.strokes import Point, cell_at


class StonesDraft(Draft):
    puzzle: Stones

    tools = (
        Tool("stone", "Stone", Icon.TILE, "Click or drag to lay stones, or to lift them."),
        Tool("start", "Start", Icon.KNIGHT, "Choose where the knight starts."),
        Tool("exit", "Exit", Icon.EXIT, "Choose the stone that it must reach."),
    )

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        last = grid.count - 1
        return cls(Stones(grid, frozenset((0, last)), 0, last))

    @staticmethod
    def rate(puzzle: Stones, pulse: Pulse) -> str:
        return measure(puzzle, pulse).sentence(
            lambda count: trn("{count:,} jump", "{count:,} jumps", count)
        )

    def picture(self) -> Picture:
        return paint(self.puzzle.begin())

    def _begin(self, tool: str, point: Point) -> Stroke | None:
        puzzle, cell = self.puzzle, cell_at(self.grid, point)
        if cell is None:
            return None
        if tool == "stone":
            change = frozenset.difference if cell in puzzle.stones else frozenset.union
            return self._brush(
                cell,
                lambda cells: self._edit(stones=change(self.puzzle.stones, cells)),
                {puzzle.start: "start", puzzle.exit: "exit"},
            )

        def drop(to: int) -> None:
            self._edit(**{tool: to}, stones=puzzle.stones | {to})

        return self._carry(cell, drop, drop)

    def _resized(self, grid: Grid) -> dict[str, Any]:
        start = self._moved_in(self.puzzle.start, grid, ())
        exit_ = self._moved_in(self.puzzle.exit, grid, (start,))
        stones = frozenset((*self._moved(self.puzzle.stones, grid), start, exit_))
        return {"stones": stones, "start": start, "exit": exit_}


DRAFT = StonesDraft
