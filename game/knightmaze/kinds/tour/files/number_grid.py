"""A tour as a table of move numbers."""

from collections.abc import Sequence

from knightmaze.core.errors import IllegalMoveError
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.level import Level
from knightmaze.formats.read import table
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.squares import Squares, table_reader
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import marked

COORDINATES = (
    "{} could be a row and a column or a column and a row: "
    "name the squares, like a1 c2, or print a grid of move numbers."
)


def _read(squares: Squares, source: Source) -> Reading:
    if not squares.rows[0].ranked:
        _refuse_other_tables(squares)
    return Reading(tour(squares))


def _refuse_other_tables(squares: Squares) -> None:
    """Say what a table of numbers seems to be, rather than that it is a bad tour."""
    marks = squares.marks
    if {*marks} <= {"0", "1", "s", "e"} and marks.count("1") > 2:
        raise squares.line(0).fault(
            "either 0 or 1 could be the walls of this maze: draw them with #, and mark S and E."
        )
    if squares.grid.width == 2 and marks.count("2") > 1:
        raise squares.line(0).fault(COORDINATES.format("each pair of numbers"))


def tour(squares: Squares) -> Level:
    start, finish = squares.only("s", "sf"), squares.only("f", "sf", "e")
    with squares.line(0).blamed():
        board = Board(squares.grid, squares.holes, start=start, finish=finish)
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


def _numbered(squares: Squares) -> dict[int, int]:
    """The cell of each move's number. Programs write 0 or -1 on a square not yet visited."""
    numbers = squares.numbers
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


def _counts_from_zero(squares: Squares, numbers: Sequence[int | None]) -> bool:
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


READER = table_reader(marked("Tour as a grid of move numbers"), _read)
