"""Boards drawn as a table: a tour's move numbers, or the stones of a knight maze."""

from collections.abc import Sequence

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Puzzle
from knightmaze.formats.lines import Line
from knightmaze.formats.read import table
from knightmaze.formats.read.table import Row
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.tour.rules import Board

COORDINATES = (
    "{} could be a row and a column or a column and a row: "
    "name the squares, like a1 c2, or print a grid of move numbers."
)
_STONES = frozenset("o*@se")


class _Squares:
    """A table's cells in reading order, each with the line that it came from."""

    def __init__(self, rows: Sequence[Row]) -> None:
        self.rows = rows
        self.grid = Grid(len(rows[0].cells), len(rows))
        self.marks = [mark for row in rows for mark in row.cells]

    def line(self, cell: int) -> Line:
        return self.rows[cell // self.grid.width].line

    def only(self, role: str, *marks: str) -> int | None:
        cells = [cell for cell, mark in enumerate(self.marks) if mark in marks]
        if len(cells) > 1:
            raise self.line(cells[1]).fault(f"there is a second {role}.")
        return cells[0] if cells else None


def read(
    rows: Sequence[Row], size: Grid | None = None, *, puzzle_type: type[Puzzle] | None = None
) -> Level:
    """Unless `puzzle_type` says which it is, stones or an exit make it a knight maze."""
    squares = _Squares(table.squared(rows, size))
    has_numbers = any(table.number(mark) is not None for mark in set(squares.marks))
    is_crossing = not has_numbers and not {"e", "o"}.isdisjoint(squares.marks)
    puzzle_type = puzzle_type or (Stones if is_crossing else Board)
    with rows[0].line.blamed():
        puzzle_type.check_size(squares.grid)
    if puzzle_type is Stones:
        return Level(_stones(squares))
    if not rows[0].ranked:
        _refuse_other_tables(squares)
    return _tour(squares)


def _refuse_other_tables(squares: _Squares) -> None:
    """Say what a table of numbers seems to be, rather than that it is a bad tour."""
    marks = squares.marks
    if {*marks} <= {"0", "1", "s", "e"} and marks.count("1") > 2:
        raise squares.line(0).fault(
            "either 0 or 1 could be the walls of this maze: draw them with #, and mark S and E."
        )
    if squares.grid.width == 2 and marks.count("2") > 1:
        raise squares.line(0).fault(COORDINATES.format("each pair of numbers"))


def _stones(squares: _Squares) -> Stones:
    start, exit_ = squares.only("start", "s"), squares.only("exit", "e")
    if start is None or exit_ is None:
        role = "start: mark one with S" if start is None else "exit: mark one with E"
        raise squares.line(0).fault(f"the knight maze that begins here has no {role}.")
    stones = frozenset(cell for cell, mark in enumerate(squares.marks) if mark in _STONES)
    return Stones(squares.grid, stones, start, exit_)


def _tour(squares: _Squares) -> Level:
    holes = frozenset(cell for cell, mark in enumerate(squares.marks) if mark[:1] in ("#", "x"))
    start, finish = squares.only("start", "s", "sf"), squares.only("finish", "f", "sf", "e")
    with squares.line(0).blamed():
        board = Board(squares.grid, holes, start=start, finish=finish)
    numbered = _numbered(squares)
    first = min(numbered, default=1)
    tour = board.begin()
    if start is not None and first == 1 and numbered:
        raise squares.line(start).fault("the start is marked S, but another square is move 1.")
    expected = len(tour.path) + 1 if first else 0
    for number, cell in sorted(numbered.items()):
        if number != expected:
            raise squares.line(cell).fault(f"there is a move {number} but no move {expected}.")
        if refusal := tour.refusal(cell):
            move = f"Move {number}" if first else f"Move {number + 1} (numbered {number})"
            with squares.line(cell).blamed():
                raise IllegalMoveError(f"{move} is illegal: {refusal}")
        tour.push(cell)
        expected += 1
    return Level(board, moves=tuple(tour.path))


def _numbered(squares: _Squares) -> dict[int, int]:
    """The cell of each move's number. Programs write 0 or -1 on a square not yet visited."""
    numbers = [table.number(mark) for mark in squares.marks]
    lowest = 0 if _counts_from_zero(squares, numbers) else 1
    cells: dict[int, int] = {}
    for cell, number in enumerate(numbers):
        if number is None or -1 <= number < lowest:
            continue
        if number < 0:
            raise squares.line(cell).fault(f"{number} is not a move number.")
        if number in cells:
            names = " and ".join(squares.grid.names((cells[number], cell)))
            raise squares.line(cell).fault(f"move {number} is written twice, on {names}.")
        cells[number] = cell
    return cells


def _counts_from_zero(squares: _Squares, numbers: Sequence[int | None]) -> bool:
    if numbers.count(0) > 1 and -1 in numbers:
        raise squares.line(numbers.index(-1)).fault(
            "both 0 and -1 mark squares: write . for a square not yet visited and # for a hole."
        )
    if numbers.count(0) != 1:
        return False
    blanks = [mark for mark in squares.marks if mark[:1] not in "#x" or not mark]
    if 1 not in numbers or any(table.number(mark) in (None, -1) for mark in blanks):
        return True
    # Every square has a number, so the one 0 is the start or else the only square left. It is
    # the start if the knight can go on from it, or if the other numbers are no game anyway.
    grid = squares.grid
    places = {number: cell for cell, number in enumerate(numbers) if number is not None}

    def follows(number: int) -> bool:
        before = places.get(number - 1)
        return before is not None and grid.step_between(before, places[number]) in KNIGHT_STEPS

    return follows(1) or not all(follows(number) for number in places if number > 1)
