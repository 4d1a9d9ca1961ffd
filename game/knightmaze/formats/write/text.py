"""Positions drawn in plain ASCII, for terminals and files."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import singledispatch
from itertools import pairwise

from knightmaze.core.grid import DOWN, RIGHT, VOID, Grid, file_name
from knightmaze.core.puzzle import Position, Puzzle
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.tour.rules import Board

KEY_MARKS = "1234"
DOOR_MARKS = "ABCD"


def _table(is_open: Callable[[int], object]) -> bytes:
    return bytes(ord(" " if is_open(sides) else "#") for sides in range(256))


_FLOOR = _table(lambda sides: sides != VOID)
_RIGHT = _table(lambda sides: sides & RIGHT)
_DOWN = _table(lambda sides: sides & DOWN)


@singledispatch
def draw_path(puzzle: Puzzle, path: Sequence[int] = ()) -> list[str]:
    """The lines of a drawing that the readers read back. `path` must be legal."""
    raise NotImplementedError(type(puzzle))


def draw(position: Position) -> list[str]:
    return draw_path(position.puzzle, position.path)


def draw_squares(
    grid: Grid, marks: Sequence[str], window: tuple[range, range] | None = None
) -> list[str]:
    """One mark for each cell, lined up, with the ranks on the left and the files below.

    `window` is the columns and the rows to show.
    """
    columns, rows = window or (range(grid.width), range(grid.height))
    files = [file_name(column) for column in columns]
    room, margin = max(map(len, [*marks, *files])), len(str(grid.height))

    def spaced(texts: Iterable[str]) -> str:
        return " ".join([text.rjust(room) for text in texts])

    lines = [
        f"{grid.height - row:>{margin}} | "
        + spaced(marks[grid.cell(columns.start, row) : grid.cell(columns.stop, row)])
        for row in rows
    ]
    return [*lines, " " * (margin + 3) + spaced(files)]


def board_marks(board: Board, written: Mapping[int, object]) -> list[str]:
    """`#` for a hole, what is `written` on a square, else `S` start, `F` finish or `.`."""
    marks = ["#" if cell in board.holes else "." for cell in range(board.grid.count)]
    for mark, cell in (("S", board.start), ("F", board.finish)):
        if cell is not None:
            marks[cell] = marks[cell].strip(".") + mark
    for cell, value in written.items():
        marks[cell] = str(value)
    return marks


def tour_marks(board: Board, path: Sequence[int]) -> list[str]:
    return board_marks(board, {cell: number for number, cell in enumerate(path, 1)})


@draw_path.register
def _draw_tour(board: Board, path: Sequence[int] = ()) -> list[str]:
    return draw_squares(board.grid, tour_marks(board, path))


def stone_marks(stones: Stones, path: Sequence[int] = ()) -> list[str]:
    marks = ["o" if cell in stones.stones else "." for cell in range(stones.grid.count)]
    for cell in path:
        marks[cell] = "*"
    marks[stones.start], marks[stones.exit] = "S", "E"
    return marks


@draw_path.register
def _draw_stones(stones: Stones, path: Sequence[int] = ()) -> list[str]:
    return draw_squares(stones.grid, stone_marks(stones, path))


@draw_path.register
def draw_maze(maze: Maze, path: Sequence[int] = ()) -> list[str]:
    return [row.decode() for row in maze_canvas(maze, path, maze_marks(maze))]


def maze_marks(maze: Maze) -> dict[int, str]:
    return {
        maze.start: "S",
        **dict.fromkeys(maze.exits, "E"),
        **dict.fromkeys(maze.targets, "T"),
        **dict(zip(maze.keys, KEY_MARKS, strict=False)),
        **dict(zip(maze.doors, DOOR_MARKS, strict=False)),
    }


def maze_canvas(maze: Maze, path: Sequence[int], marks: Mapping[int, str]) -> list[bytearray]:
    """2H+1 rows of 2W+1 characters, with dots along `path`."""
    width = maze.grid.width
    canvas = [bytearray(b"#" * (2 * width + 1)) for _ in range(2 * maze.grid.height + 1)]
    for row in range(maze.grid.height):
        sides = maze.sides[row * width : (row + 1) * width]
        canvas[2 * row + 1][1::2] = sides.translate(_FLOOR)
        canvas[2 * row + 1][2::2] = sides.translate(_RIGHT)
        canvas[2 * row + 2][1::2] = sides.translate(_DOWN)
    dot = ord(".")
    for (row, column), (to_row, to_column) in pairwise(divmod(cell, width) for cell in path):
        canvas[row + to_row + 1][column + to_column + 1] = dot
        canvas[2 * to_row + 1][2 * to_column + 1] = dot
    for cell, mark in ({path[-1]: "@", **marks} if path else marks).items():
        canvas[cell // width * 2 + 1][cell % width * 2 + 1] = ord(mark)
    return canvas
