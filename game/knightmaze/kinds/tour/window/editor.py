"""Drawing a board to tour."""

from typing import Any, Self

from knightmaze.core.grid import Grid
from knightmaze.core.recipe import grade_name
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.boards.grade import likely_starts, measure
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import knight, squares
from knightmaze.picture.palette import Ink
from knightmaze.play.editor.draft import HOLE, Draft, DraftTool, Stroke, Switch

_RATED_MOVES = 1_000_000
"""A big board is rated by fewer runs, so that the answer still comes within a second or so."""


_RATINGS = {
    (False, True): marked(
        "It has a tour. {grade}: following the hint finishes it {percent}% of the time."
    ),
    (False, False): marked(
        "It has a tour. {grade}: following the hint finishes it in none of {runs} tries."
    ),
    (True, True): marked(
        "It has a tour. {grade}: from a start of the right colour, "
        "following the hint finishes it {percent}% of the time."
    ),
    (True, False): marked(
        "It has a tour. {grade}: from a start of the right colour, "
        "following the hint finishes it in none of {runs} tries."
    ),
}


class BoardDraft(Draft):
    puzzle: Board

    tools = (
        HOLE,
        DraftTool(
            "start",
            marked("Start"),
            Icon.KNIGHT,
            marked("Fix the first square. Press it again to free it."),
        ),
        DraftTool(
            "finish",
            marked("Finish"),
            Icon.EXIT,
            marked("Fix the last square. Press it again to free it."),
        ),
    )
    switches = (
        Switch(
            "closed", marked("Closed"), marked("The tour must end a knight's move from its start.")
        ),
    )

    @classmethod
    def blank(cls, grid: Grid) -> Self:
        return cls(Board(grid))

    @staticmethod
    def rate(puzzle: Board, pulse: Pulse) -> str:
        rating = measure(puzzle, pulse, runs=min(200, _RATED_MOVES // puzzle.square_count))
        # With a free start the runs leave out the squares that the count of colours rules out.
        is_choosy = puzzle.start is None and len(likely_starts(puzzle)) < puzzle.square_count
        sentence = _RATINGS[is_choosy, bool(rating.wins)]
        return tr(
            sentence, grade=grade_name(rating.grade), percent=rating.percent, runs=rating.runs
        )

    def picture(self) -> Picture:
        # Not the game's painter: that needs every square's jumps, too slow to redo on each drag.
        board = self.puzzle
        fills = squares(board.grid, holes=board.holes)
        picture = Picture(board.grid, fills, labelled=True)
        if board.finish is not None:
            picture.marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.6))
        if board.start is not None:
            fills[board.start] = Ink.ACCENT
            picture.piece = knight(board.start)
        return picture

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        board = self.puzzle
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
