"""A tour as a table of move numbers."""

from collections.abc import Sequence

from knightmaze.core.errors import quote
from knightmaze.core.grid import KNIGHT_STEPS
from knightmaze.core.level import Level
from knightmaze.formats.read import table
from knightmaze.formats.read.reading import OpenReadingError, Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.squares import BLANK, Squares, table_reader
from knightmaze.kinds.tour.files.written_moves import bad_move
from knightmaze.kinds.tour.rules import Board
from knightmaze.language import marked, tr


def _read(squares: Squares, source: Source) -> Reading:
    blanks = frozenset(cell for cell, mark in enumerate(squares.marks) if not mark)
    are_holes = bool(blanks) and _are_holes(blanks, squares, source)
    reading = Reading(tour(squares, blanks if are_holes else frozenset()))
    assumed = []
    if blanks and are_holes:
        assumed.append(tr("Blank squares are taken as holes."))
    elif blanks:
        assumed.append(tr("Blank squares are taken as not yet visited."))
    if is_from_zero := _counts_from_zero(squares):
        assumed.append(tr("The moves are counted from 0."))
    for number in (-1,) if is_from_zero else (0, -1):
        if number in squares.numbers:
            assumed.append(tr("{mark} is taken as not yet visited.", mark=quote(str(number))))
    if squares.holes and not reading.level.moves and not squares.rows[0].ranked:
        assumed.append(tr("It is taken as a board with holes, not as a maze."))
    return reading.assuming(*assumed)


def _are_holes(blanks: frozenset[int], squares: Squares, source: Source) -> bool:
    """Boards are shaped symmetrically, and a game that stops short leaves no such pattern."""
    grid = squares.grid
    if source.hints.wall or squares.holes:
        return False
    is_aligned = any(row.aligned for row in squares.rows)
    if squares.numbers.count(0) > 1 or any(mark in (".", "-", "_", "-1") for mark in squares.marks):
        return is_aligned
    places = {grid.locate(cell) for cell in blanks}
    mirrors = (
        {(grid.width - 1 - column, row) for column, row in places} == places,
        {(column, grid.height - 1 - row) for column, row in places} == places,
    )
    is_shaped = all(mirrors) or (any(mirrors) and len(blanks) > 3)
    if is_shaped and 1 < len(blanks) < 2 * grid.count / 3:
        return True
    if not is_aligned:
        return False
    raise OpenReadingError(
        f"Line {squares.line(min(blanks)).number}: a blank could be a hole or a square not yet "
        f"visited: add --wall {BLANK} for holes, or write . for a square not yet visited.",
        tr("What are the blank squares?"),
        {
            tr("Holes"): source.hints._replace(wall=BLANK),
            tr("Not yet visited"): source.hints._replace(wall="#"),
        },
    )


def tour(squares: Squares, more_holes: frozenset[int] = frozenset()) -> Level:
    start, finish = squares.only("s", "sf"), squares.only("f", "sf", "e")
    with squares.line(0).blamed():
        board = Board(squares.grid, squares.holes | more_holes, start=start, finish=finish)
    numbered = _numbered(squares)
    first = numbered[0][0] if numbered else 1
    game = board.begin()
    if start is not None and first == 1 and numbered:
        raise squares.line(start).fault(tr("The start is marked S, but another square is move 1."))
    offset = 1 if first else 0
    for (number, cell), (later, twin) in zip(numbered, [*numbered[1:], (-2, 0)], strict=False):
        expected = len(game.path) + offset
        if number == later == expected:
            one, other = board.spell((cell, twin))
            cause = tr(
                "Move {number} is written twice, on {one} and {other}.",
                number=number,
                one=one,
                other=other,
            )
            cell = twin
        elif number != expected:
            cause = tr(
                "There is a move {number} but no move {missing}.", number=number, missing=expected
            )
        elif (refusal := game.refusal(cell)) and first:
            cause = tr("Move {number} is illegal: {cause}", number=number, cause=refusal)
        elif refusal:
            cause = tr(
                "Move {number} (numbered {written}) is illegal: {cause}",
                number=number + 1,
                written=number,
                cause=refusal,
            )
        else:
            game.push(cell)
            continue
        with squares.line(cell).blamed():
            raise bad_move(game, cause, [cell for _, cell in numbered])
    return Level(board, moves=tuple(game.path))


def _numbered(squares: Squares) -> list[tuple[int, int]]:
    """Each move's number and cell, in order. Programs write 0 or -1 on a square not yet visited."""
    lowest = 0 if _counts_from_zero(squares) else 1
    numbered = [(n, cell) for cell, n in enumerate(squares.numbers) if n is not None]
    for number, cell in numbered:
        if number < -1:
            raise squares.line(cell).fault(tr("{number} is not a move number.", number=number))
    return sorted(each for each in numbered if each[0] >= lowest)


def _counts_from_zero(squares: Squares) -> bool:
    numbers: Sequence[int | None] = squares.numbers
    if numbers.count(0) > 1 and -1 in numbers:
        raise OpenReadingError(
            f"Line {squares.line(numbers.index(-1)).number}: both 0 and -1 mark squares: "
            "say which is a hole with --wall=0 or --wall=-1.",
            tr("Which number marks a hole?"),
            {mark: squares.hints._replace(wall=mark) for mark in ("-1", "0")},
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
