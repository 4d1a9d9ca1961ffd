"""A grid of numbers with gaps, as newspapers and books print one."""

from collections.abc import Mapping
from contextlib import suppress

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.level import Level
from knightmaze.formats.read.reader import Claim, Reader
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.squares import Squares, table_reader
from knightmaze.formats.write.report import CODE_LABEL
from knightmaze.kinds.clue_tour.rules import ClueTour
from knightmaze.kinds.clue_tour.strokes import Stroke
from knightmaze.language import marked, tr
from knightmaze.play import codes

_NAME = marked("Clue tour as a grid of numbers with gaps")
_ENDS = ("s", "f", "sf", "e")


def _written(squares: Squares) -> dict[int, int]:
    """Programs write 0 or -1 on an empty square."""
    numbers = enumerate(squares.numbers)
    return {cell: number for cell, number in numbers if number not in (None, 0, -1) and number}


def _has_gaps(squares: Squares) -> bool:
    """Numbers that count up with no gap are a tour in progress, and a full grid is a tour."""
    written = _written(squares)
    numbers = set(written.values())
    if not numbers or any(mark in _ENDS for mark in squares.marks):
        return False
    blanks = squares.grid.count - len(squares.holes) - len(written)
    return blanks > (squares.numbers.count(0) == 1) and numbers != {*range(1, len(numbers) + 1)}


def clue_tour(squares: Squares) -> ClueTour:
    written, grid = _written(squares), squares.grid
    for cell, mark in enumerate(squares.marks):
        if mark in _ENDS:
            raise squares.line(cell).fault(tr("A clue tour marks its ends with their numbers."))
    zeros = [cell for cell, number in enumerate(squares.numbers) if number == 0]
    if zeros and len(written) + len(zeros) + len(squares.holes) < grid.count:
        raise squares.line(zeros[0]).fault(
            tr("0 could be a clue or a gap: number the clues from 1, and write . for a gap.")
        )
    with squares.line(0).blamed():
        puzzle = ClueTour(grid, squares.holes)
    # One at a time, so that a fault names its own line.
    for clue in written.items():
        with squares.line(clue[0]).blamed():
            puzzle = ClueTour(grid, puzzle.holes, (*puzzle.clues, clue))
    return puzzle


def _coded(source: Source) -> Level | None:
    """The clue tour whose code the command line printed under the drawing."""
    if source.is_printed:
        with suppress(KnightmazeError):
            level = codes.decode(source.labelled(CODE_LABEL), source.pulse)
            return level if isinstance(level.puzzle, ClueTour) else None
    return None


def _read(squares: Squares, source: Source) -> Reading:
    drawn, coded = clue_tour(squares), _coded(source)
    return Reading((coded and _filled_in(coded, drawn)) or Level(drawn))


def _filled_in(coded: Level, drawn: ClueTour) -> Level | None:
    """Only the code knows which numbers are clues. Any others in the drawing are the player's."""
    puzzle = coded.puzzle
    assert isinstance(puzzle, ClueTour)
    if puzzle.board != drawn.board or not {*puzzle.clues} <= {*drawn.clues}:
        return None
    if puzzle.replay(coded.moves).numbers == drawn.given:
        return Level(puzzle, moves=coded.moves)
    return Level(puzzle, moves=_writing(puzzle, drawn.given))


def _writing(puzzle: ClueTour, numbers: Mapping[int, int]) -> tuple[int, ...]:
    own = sorted(numbers.keys() - puzzle.given.keys(), key=numbers.__getitem__)
    return tuple(puzzle.move(Stroke("write", square, numbers[square])) for square in own)


def _claim(source: Source) -> Claim | None:
    is_ours = source.tables and _coded(source)
    return table_reader(_NAME, _read, (lambda _: True) if is_ours else _has_gaps).claim(source)


READERS = (Reader(_NAME, _claim),)
