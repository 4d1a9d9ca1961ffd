"""Positions drawn in plain ASCII, for terminals and files."""

from collections.abc import Callable, Mapping, Sequence
from functools import singledispatch
from itertools import pairwise

from knightmaze.grid import DOWN, RIGHT, VOID, Grid, file_name
from knightmaze.knight_maze.rules import Crossing
from knightmaze.maze.rules import Maze
from knightmaze.maze.walk import UNSEEN, Walk
from knightmaze.puzzle import Position
from knightmaze.tour.rules import Board, Tour

KEY_MARKS = "1234"
DOOR_MARKS = "ABCD"


def _table(is_open: Callable[[int], object]) -> bytes:
    return bytes(ord(" " if is_open(sides) else "#") for sides in range(256))


_FLOOR = _table(lambda sides: sides != VOID)
_RIGHT = _table(lambda sides: sides & RIGHT)
_DOWN = _table(lambda sides: sides & DOWN)


@singledispatch
def draw(position: Position, *, playing: bool = False) -> list[str]:
    """The lines of a drawing that the readers read back.

    With `playing` it is the player's view instead: `@` is always shown, fog hides what has not
    been seen, and what has been picked up is gone.
    """
    raise NotImplementedError(type(position))


def draw_squares(grid: Grid, marks: Sequence[str], *, labels: bool = True) -> list[str]:
    """One mark for each cell, lined up, with the ranks on the left and the files below."""
    files = [file_name(column) for column in range(grid.width)]
    room = max(map(len, [*marks, *files] if labels else marks))
    rows = [
        " ".join(mark.rjust(room) for mark in marks[first : first + grid.width])
        for first in range(0, grid.count, grid.width)
    ]
    if not labels:
        return rows
    margin = len(str(grid.height))
    ranked = [f"{grid.height - index:>{margin}} | {row}" for index, row in enumerate(rows)]
    return [*ranked, " " * (margin + 3) + " ".join(name.rjust(room) for name in files)]


def board_marks(board: Board, written: Mapping[int, object]) -> list[str]:
    """`#` for a hole, what is `written` on a square, else `S` start, `F` finish or `.`."""
    marks = ["#" if cell in board.holes else "." for cell in range(board.grid.count)]
    for mark, cell in (("S", board.start), ("F", board.finish)):
        if cell is not None:
            marks[cell] = marks[cell].strip(".") + mark
    for cell, value in written.items():
        marks[cell] = str(value)
    return marks


@draw.register
def _draw_tour(tour: Tour, *, playing: bool = False) -> list[str]:
    numbers = {cell: number for number, cell in enumerate(tour.path, 1)}
    marks = board_marks(tour.puzzle, numbers)
    if playing and tour.path:
        marks[tour.path[-1]] = f"@{len(tour.path)}"
    return draw_squares(tour.puzzle.grid, marks)


def stone_marks(crossing: Crossing) -> list[str]:
    stones = crossing.puzzle
    marks = ["o" if cell in stones.stones else "." for cell in range(stones.grid.count)]
    for cell in crossing.path:
        marks[cell] = "*"
    marks[crossing.path[-1]] = "@"
    marks[stones.start], marks[stones.exit] = "S", "E"
    return marks


@draw.register
def _draw_crossing(crossing: Crossing, *, playing: bool = False) -> list[str]:
    marks = stone_marks(crossing)
    if playing:
        marks[crossing.path[-1]] = "@"
    return draw_squares(crossing.puzzle.grid, marks)


def draw_maze(maze: Maze, path: Sequence[int] = ()) -> list[str]:
    """2H+1 lines of 2W+1 characters, with dots along `path`. Quicker than replaying it."""
    return _lines(_canvas(maze, path, _maze_marks(maze)))


@draw.register
def _draw_walk(walk: Walk, *, playing: bool = False) -> list[str]:
    maze = walk.puzzle
    if not playing:
        return draw_maze(maze, walk.path)
    marks = _maze_marks(maze)
    for item in (*maze.keys, *maze.targets):
        if walk.holds(item):
            del marks[item]
    canvas = _canvas(maze, walk.path, marks | {walk.path[-1]: "@"})
    return _lines(canvas if walk.light is None else _in_fog(canvas, maze.grid, walk.light))


def _maze_marks(maze: Maze) -> dict[int, str]:
    return {
        maze.start: "S",
        **dict.fromkeys(maze.exits, "E"),
        **dict.fromkeys(maze.targets, "T"),
        **dict(zip(maze.keys, KEY_MARKS, strict=False)),
        **dict(zip(maze.doors, DOOR_MARKS, strict=False)),
    }


def _canvas(maze: Maze, path: Sequence[int], marks: Mapping[int, str]) -> list[bytearray]:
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


def _in_fog(canvas: list[bytearray], grid: Grid, light: bytearray) -> list[bytearray]:
    fogged = [bytearray(b"~" * len(row)) for row in canvas]
    for cell, state in enumerate(light):
        if state != UNSEEN:
            column, row = grid.locate(cell)
            around = slice(2 * column, 2 * column + 3)
            for index in range(2 * row, 2 * row + 3):
                fogged[index][around] = canvas[index][around]
    return fogged


def _lines(canvas: list[bytearray]) -> list[str]:
    return [row.decode() for row in canvas]
