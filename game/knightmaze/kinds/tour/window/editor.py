"""Drawing a board to tour."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Self

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.recipe import grade_name
from knightmaze.core.work import Pulse
from knightmaze.kinds.tour.model.boards.grade import likely_starts, measure
from knightmaze.kinds.tour.model.fold import check_knights, fold_of
from knightmaze.kinds.tour.model.paint import stand
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.language import marked, tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.painters import squares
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
        Switch("closed", marked("Closed")),
        Switch("knights2", marked("Two knights")),
        Switch("knights4", marked("Four knights")),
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

    def is_on(self, switch: str) -> bool:
        return switch in self.puzzle.to_words()

    def toggle(self, switch: str) -> None:
        if switch == "closed":
            super().toggle(switch)
            return
        board, knights = self.puzzle, 1 if self.is_on(switch) else int(switch[-1])
        holes = board.holes - board.fold.centre
        self.adopt(replace(board, **_fitted(board.grid, knights, holes, board.start, board.finish)))

    def resize(self, grid: Grid) -> None:
        if self.puzzle.knights == 4 and grid.width == grid.height and not grid.width % 2:
            side = grid.width + (1 if grid.width > self.grid.width else -1)
            grid = Grid(side, side)  # Or the buttons, which step by one, could never move.
        super().resize(grid)

    def picture(self) -> Picture:
        # Not the game's painter: that needs every square's jumps, too slow to redo on each drag.
        board = self.puzzle
        picture = Picture(board.grid, squares(board.grid, holes=board.holes), labelled=True)
        for finish in board.fold.unfold([] if board.finish is None else [board.finish]):
            picture.marks.append(Mark(finish, Icon.EXIT, Ink.PIECE, 0.6))
        if board.start is not None:
            stand(picture, board, board.start)
        return picture

    def _begin_on(self, tool: str, cell: int) -> Stroke | None:
        board = self.puzzle
        ends = {marked("start"): board.start, marked("finish"): board.finish}
        unfold = board.fold.unfold
        if cell in board.fold.centre:
            raise KnightmazeError(tr("The centre stays a hole: the knights would meet on it."))
        if tool == "hole":
            change = frozenset.difference if cell in board.holes else frozenset.union
            kept = {
                at: role for role, end in ends.items() if end is not None for at in unfold([end])
            }
            return self._brush(
                cell, lambda cells: self._edit(holes=change(self.puzzle.holes, unfold(cells))), kept
            )

        def drop(to: int | None) -> None:
            # One square cannot be both ends, so the end that was there gives way.
            taken = unfold([] if to is None else [to])
            freed = {role: None for role, end in ends.items() if end in taken}
            self._edit(**{**freed, tool: to}, holes=board.holes.difference(taken))

        return self._carry(cell, lambda to: drop(None if to == ends[tool] else to), drop)

    def _resized(self, grid: Grid) -> dict[str, Any]:
        board = self.puzzle
        ends: dict[str, int] = {}
        for role, cell in (("start", board.start), ("finish", board.finish)):
            if cell is not None and len(ends) < grid.count:
                ends[role] = self._moved_in(cell, grid, ends.values())
        holes = self._moved(board.holes - board.fold.centre, grid)
        return _fitted(grid, board.knights, holes, ends.get("start"), ends.get("finish"))


def _fitted(
    grid: Grid, knights: int, holes: Iterable[int], start: int | None, finish: int | None
) -> dict[str, Any]:
    """The fields of a board on which the holes have their twins, and leave the ends free."""
    check_knights(grid, knights)
    fold = fold_of(grid, knights)
    start, finish = (None if end in fold.centre else end for end in (start, finish))
    free = fold.unfold(end for end in (start, finish) if end is not None)
    cut = frozenset(fold.unfold(holes)).difference(free)
    return {"holes": cut, "start": start, "finish": finish, "knights": knights}
