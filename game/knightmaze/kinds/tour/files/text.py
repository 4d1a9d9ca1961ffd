"""A tour as text and as JSON."""

from collections.abc import Mapping, Sequence

from knightmaze.core.advice import Advice
from knightmaze.core.figures import TourFigure
from knightmaze.core.grid import Grid
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import BARE, START
from knightmaze.formats.write.text import (
    CUT_SHORT,
    UNDECIDED,
    Report,
    Writer,
    draw_squares,
    if_cut_short,
    listed,
)
from knightmaze.kinds.tour.model.coach import advise
from knightmaze.kinds.tour.model.rules import COPYING, Board
from knightmaze.language.phrases import counted

HOLE, FINISH, VISITED, BLAMED = "#", "F", "-", "x"
"""The legend of every kind that is played on a tour's board."""
FOLLOWER = "*"
"""After a move's number, where another knight than the player's made it."""
_MOST_NAMES, _FEW = 32, 8
_MOST_SQUARES_REDRAWN = 400


class TourWriter(Writer[Board]):
    draws_figure = True

    def draw(self, log: Sequence[int] = ()) -> list[str]:
        return draw_squares(self.grid, tour_marks(self.puzzle, log))

    def keys(self, log: Sequence[int]) -> Report:
        board, grid = self.puzzle, self.grid
        return {
            "holes": grid.names(grid.by_name(board.holes)),
            "closed": board.closed,
            "start": None if board.start is None else grid.name(board.start),
            "finish": None if board.finish is None else grid.name(board.finish),
            "moves": grid.names(log or board.opening),
        } | ({"knights": board.knights} if board.knights > 1 else {})

    def solution_keys(self, log: Sequence[int]) -> Report:
        return {"tour": self.grid.names(log) or None}

    def unseen_rules(self) -> list[str]:
        board = self.puzzle
        finish = [] if board.finish is None else [f"finish {self.grid.name(board.finish)}"]
        return (
            ["closed"] * board.closed + finish + [f"knights {board.knights}"] * (board.knights > 1)
        )

    def goal(self) -> str:
        board, name = self.puzzle, self.grid.name
        ends = [] if board.finish is None else [f"on {name(board.finish)}"]
        ends += [
            f"a knight's move from {'the' if board.knights == 1 else 'any'} start"
        ] * board.closed
        if board.knights > 1 and board.finish is not None:
            ends[0] = f"on {listed(self.grid, board.fold.twins[board.finish], 'or')}"
        return (
            f"Visit every square{f' but the holes ({HOLE})' * bool(board.holes)} once"
            + ("" if board.start is None else f", from {name(board.start)}")
            + (f", ending {', '.join(ends)}." if ends else ".")
            + (f" {COPYING[board.knights][:-1]} ({FOLLOWER})." if board.knights > 1 else "")
        )

    def finished(self, log: Sequence[int], given: int) -> str:
        board = self.puzzle
        is_closed = board.closes(log[0], log[-1])
        sort = "closed" if is_closed else "open"
        opening = "This is a valid" if given == len(log) else "A" if is_closed else "An"
        first, last = self.grid.names((log[0], log[-1]))
        tour = f"{opening} {sort} tour of {counted(board.square_count, 'square')}"
        if board.knights == 1:
            return f"{tour}, from {first} to {last}."
        joins = TourFigure(self.grid, board.threads(log)).joins_up
        return f"{tour} by {board.knights} knights, yours from {first} to {last}." + (
            " Their paths join into one symmetric closed tour of a single knight." * joins
        )

    def can_be_finished(self, log: Sequence[int], given: int) -> str:
        if given == len(log):
            return self.finished(log, given)
        if not given:
            return f"This board has a {'closed ' * self.puzzle.closed}tour."
        return f"{self._so_far(given)} The tour can still be finished."

    def loss(self, log: Sequence[int], reason: str, pulse: Pulse) -> list[str]:
        advice = advise(self.puzzle, log, pulse)
        if advice.answer.verdict != "lost":
            return ["No tour can be finished from here.", reason, CUT_SHORT]
        return [*[self._so_far(len(log))] * bool(log), *verdict_lines(self.puzzle, log, advice)]

    def _so_far(self, given: int) -> str:
        left = counted(self.puzzle.square_count - given * self.puzzle.knights, "square")
        return f"{counted(given, 'legal move')} so far, with {left} left."


def board_marks(board: Board, written: Mapping[int, object]) -> list[str]:
    """What is `written` on a square hides its own mark."""
    marks = [HOLE if cell in board.holes else BARE for cell in range(board.grid.count)]
    for mark, cell in ((START, board.start), (FINISH, board.finish)):
        if cell is not None:
            marks[cell] = marks[cell].strip(BARE) + mark
    for cell, value in written.items():
        marks[cell] = str(value)
    return marks


def tour_marks(board: Board, path: Sequence[int]) -> list[str]:
    written = {
        cell: f"{number}{FOLLOWER * bool(knight)}"
        for knight, thread in enumerate(board.threads(path))
        for number, cell in enumerate(thread, 1)
    }
    return board_marks(board, written)


def with_count(mark: str, count: int) -> str:
    """A free square's mark, showing how many ways lead on from it."""
    return f"{mark.strip(BARE)}({count})"


def verdict_lines(board: Board, path: Sequence[int], advice: Advice) -> list[str]:
    """Whether the tour can be finished and, if not, why, and what to play instead."""
    grid, answer = board.grid, advice.answer
    if answer.verdict == "unknown":
        return [UNDECIDED]
    lines = [advice.sentence, *_why_lost(board, path, advice)]
    if advice.safe_instead:
        safe = some(grid, advice.safe_instead)
        if until := advice.winnable_until:
            lines.append(f"Go back to move {until}, {grid.name(path[until - 1])}, and play {safe}.")
        else:
            lines.append(f"Start on {safe} instead.")
    if not path and advice.safe and advice.losing:
        lines.append(f"Start on {some(grid, advice.safe)}.")
    return [*lines, *filter(None, [advice.remark]), *if_cut_short(advice)]


def _why_lost(board: Board, path: Sequence[int], advice: Advice) -> list[str]:
    """A losing move gets the reason that held just after it, with the board as it then stood."""
    until, reason = advice.winnable_until, advice.turning_reason
    if until is None or not advice.safe_instead or until + 1 == len(path):
        return [advice.answer.reason.sentence] if advice.answer.reason else []
    if not reason:
        return []
    if board.grid.count > _MOST_SQUARES_REDRAWN:
        return [f"Just after that move: {reason.sentence}"]
    marks = tour_marks(board, path[: until + 1])
    for cell in set(reason.cells).difference(board.fold.unfold(path[: until + 1])):
        marks[cell] = BLAMED
    # Set off by a margin, so that what is printed still reads back as the present position.
    drawing = [f":  {line}" for line in draw_squares(board.grid, marks)]
    return ["Just after that move:", *drawing, reason.sentence]


def some(grid: Grid, cells: Sequence[int]) -> str:
    """Squares to choose from."""
    if len(cells) <= _MOST_NAMES:
        return listed(grid, cells, "or")
    names = grid.names(grid.by_name(cells)[:_FEW])
    return f"{', '.join(names)} or one of {len(cells) - len(names):,} others"
