"""Drawing the two puzzles of the knight: boards to tour, and stepping stones to cross."""

from typing import Any, Self

from knightmaze.core.grid import Grid
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.tour.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import knight, paint, squares
from knightmaze.picture.palette import Ink
from knightmaze.play.editor.draft import Draft, Stroke, Switch, Tool
from knightmaze.play.editor.strokes import Point, cell_at


class BoardDraft(Draft):
    puzzle: Board

    tools = (
        Tool("hole", "Hole", Icon.FRAME, "Click or drag to cut squares out, or to put them back."),
        Tool("start", "Start", Icon.KNIGHT, "Fix the first square. Click it again to free it."),
        Tool("finish", "Finish", Icon.EXIT, "Fix the last square. Click it again to free it."),
    )
    switches = (Switch("closed", "Closed", "The tour must end a knight's move from its start."),)

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        return cls(Board(grid))

    def picture(self) -> Picture:
        # Not the game's painter: that needs every square's jumps, too slow to redo on each drag.
        board = self.puzzle
        fills = squares(board.grid)
        fills[list(board.holes)] = Ink.BACKGROUND
        picture = Picture(board.grid, fills, labelled=True)
        if board.finish is not None:
            picture.marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.6))
        if board.start is not None:
            fills[board.start] = Ink.ACCENT
            picture.piece = knight(board.start)
        return picture

    def _begin(self, tool: str, point: Point) -> Stroke | None:
        board, cell = self.puzzle, cell_at(self.grid, point)
        if cell is None:
            return None
        ends = {"start": board.start, "finish": board.finish}
        if tool == "hole":
            change = frozenset.difference if cell in board.holes else frozenset.union
            kept = {end: role for role, end in ends.items() if end is not None}
            return self._brush(
                cell, lambda cells: self._edit(holes=change(self.puzzle.holes, cells)), kept
            )

        def drop(to: int | None) -> None:
            # One square cannot be both ends, so the end that was there gives way.
            freed = {role: None for role, end in ends.items() if end == to}
            self._edit(**{**freed, tool: to}, holes=board.holes - {to})

        return self._carry(cell, lambda to: drop(None if to == ends[tool] else to), drop)

    def _resized(self, grid: Grid) -> dict[str, Any]:
        board = self.puzzle
        ends: dict[str, int] = {}
        for role, cell in (("start", board.start), ("finish", board.finish)):
            if cell is not None and len(ends) < grid.count:
                ends[role] = self._moved_in(cell, grid, ends.values())
        holes = frozenset(self._moved(board.holes, grid)).difference(ends.values())
        return {"start": None, "finish": None, **ends, "holes": holes}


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
