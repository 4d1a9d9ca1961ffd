"""Reading a clue tour: a grid of numbers with gaps, as newspapers print one, or our own JSON."""

from collections.abc import Mapping
from contextlib import suppress

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.work import Pulse
from knightmaze.formats.legend import CODE_LABEL
from knightmaze.formats.level_format import Fields, LevelFormat
from knightmaze.formats.lines import TextLine
from knightmaze.formats.read import grids
from knightmaze.formats.read.reading import Reading
from knightmaze.formats.read.source import Source
from knightmaze.formats.read.table import Table
from knightmaze.formats.read.table_reader import table_reader
from knightmaze.kinds.clue_tour.model.rules import ClueTour
from knightmaze.kinds.clue_tour.model.strokes import Stroke
from knightmaze.kinds.tour.files import number_grid
from knightmaze.kinds.tour.files.number_grid import ENDS, HOLES
from knightmaze.language import marked, tr
from knightmaze.play import codes


def written(table: Table) -> dict[int, int]:
    """The number on each square. Programs write 0 or -1 on an empty one."""
    numbers = (table.numbers.get(mark, 0) for mark in table.marks)
    return {cell: number for cell, number in enumerate(numbers) if number > 0}


def _sureness(table: Table, source: Source) -> int | None:
    """Numbers that count up with no gap are a tour in progress, and a full grid is a tour."""
    if _coded(source):
        return 2
    if number_grid.sureness(table, source) is None or table.squares(*ENDS):
        return None
    numbers = written(table).values()
    blanks = table.grid.count - len(table.squares(*HOLES)) - len(numbers)
    has_gaps = blanks > (table.counts["0"] == 1) and {*numbers} != {*range(1, len({*numbers}) + 1)}
    return 2 if has_gaps else None


def clue_tour(table: Table) -> ClueTour:
    number_grid.check_marks(table)
    clues, holes = written(table), table.squares(*HOLES)
    if ends := table.squares(*ENDS):
        raise table.line(min(ends)).fault(tr("A clue tour marks its ends with their numbers."))
    if (zeros := table.squares("0")) and len(clues) + len(zeros) + len(holes) < table.grid.count:
        raise table.line(min(zeros)).fault(
            tr("0 could be a clue or a gap: number the clues from 1, and write . for a gap.")
        )
    with table.lines[0].blamed():
        puzzle = ClueTour(table.grid, holes)
    # One at a time, so that a fault names its own line.
    for clue in clues.items():
        with table.line(clue[0]).blamed():
            puzzle = ClueTour(table.grid, holes, (*puzzle.clues, clue))
    return puzzle


def _coded(source: Source) -> Level | None:
    """The clue tour whose code the command line printed under the drawing."""
    if source.is_printed:
        with suppress(KnightmazeError):
            level = codes.decode(source.labelled(CODE_LABEL), source.pulse)
            return level if isinstance(level.puzzle, ClueTour) else None
    return None


def _read(table: Table, source: Source) -> Reading:
    drawn, coded = clue_tour(table), _coded(source)
    return Reading((coded and _filled_in(coded, drawn)) or Level(drawn))


def _filled_in(coded: Level, drawn: ClueTour) -> Level | None:
    """Only the code knows which numbers are clues. Any others in the drawing are the player's."""
    puzzle = coded.puzzle
    assert isinstance(puzzle, ClueTour)
    if puzzle.board != drawn.board or not {*puzzle.clues} <= {*drawn.clues}:
        return None
    if puzzle.replay(coded.moves).numbers == drawn.given:
        return Level(puzzle, moves=coded.moves)
    return Level(puzzle, moves=writing(puzzle, drawn.given))


def writing(puzzle: ClueTour, numbers: Mapping[int, int]) -> tuple[int, ...]:
    own = sorted(numbers.keys() - puzzle.given.keys(), key=numbers.__getitem__)
    return tuple(puzzle.move(Stroke("write", square, numbers[square])) for square in own)


READERS = (table_reader(marked("Clue tour as a grid of numbers with gaps"), _sureness, _read),)


def _from_rows(rows: list[TextLine], fields: Fields, pulse: Pulse) -> Level:
    return Level(clue_tour(grids.whole(rows)))


def _from_json(fields: Fields, pulse: Pulse) -> Level | None:
    if "clues" not in fields:
        return None
    listed: dict[str, object] = fields.get("clues", {})
    if "size" not in fields or any(type(number) is not int for number in listed.values()):
        raise KnightmazeError(
            tr("A clue tour needs a 'size', and a whole number for each square of 'clues'.")
        )
    grid = fields.size(Grid(0, 0))
    ClueTour.check_size(grid)
    clues = tuple((grid.square(name), int(str(number))) for name, number in listed.items())
    puzzle = ClueTour(grid, frozenset(fields.squares("holes", grid)), clues)
    return Level(puzzle, moves=fields.moves("moves", puzzle))


FORMAT = LevelFormat(_from_rows, from_json=_from_json, draws_moves=True)
