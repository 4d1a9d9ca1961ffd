"""A knight maze with things on its stones: guards by their letters in FEN, and `T` for treasure."""

from knightmaze.core.level import Level
from knightmaze.formats.read.marked_board import MarkedBoard, marked_reader
from knightmaze.formats.read.reading import Reading
from knightmaze.kinds.knight_maze.mechanics import GUARDS, THINGS, TREASURES
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.language import marked, tr

TELLING = (*THINGS, *(f"e{letter}" for letter in GUARDS.things))
KNOWN = (*".osex*", *TELLING)


def stones(board: MarkedBoard) -> Stones:
    start, exit_ = board.one("s"), board.one("e")
    cells = frozenset(range(board.grid.count)) - board.cells(".")
    things = tuple((cell, board.marks[cell][-1]) for cell in board.cells(*TELLING))
    with board.top.blamed():
        return Stones(board.grid, cells, start, exit_, things)


def _read(board: MarkedBoard) -> Reading:
    puzzle = stones(board)
    firm = tr("The stones do not sink: only a level file or a code can say that they do.")
    return Reading(Level(puzzle), assumed=(firm,) if puzzle.placed(TREASURES) else ())


READER = marked_reader(marked("Knight maze with guards or treasures"), KNOWN, TELLING, _read)
