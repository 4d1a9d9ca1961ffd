"""The picture of a position, for each kind of puzzle."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.core.puzzle import Position
from knightmaze.kinds.knight_maze.rules import Crossing, Stones
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.walk import UNSEEN, Walk
from knightmaze.kinds.tour.rules import Board, Tour
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Bytes, Line, Mark, Picture, view
from knightmaze.picture.palette import KEY_INKS, Ink

CORNER = (0.3, -0.3)
"""The offset of a small mark that must not hide the cell's number."""


@lru_cache(maxsize=32)
def _chequered(grid: Grid) -> Bytes:
    rows, columns = np.divmod(np.arange(grid.count), grid.width)
    return np.where((columns + grid.height - rows) % 2, Ink.DARK, Ink.LIGHT).astype(np.uint8)


def squares(grid: Grid, visited: Sequence[int] = ()) -> Bytes:
    """The fills of a chessboard on which some squares have been visited."""
    fills = _chequered(grid).copy()
    fills[np.asarray(visited, np.intp)] += Ink.VISITED_LIGHT - Ink.LIGHT
    return fills


def knight(cell: int) -> Mark:
    return Mark(cell, Icon.KNIGHT, Ink.PIECE, 0.76)


def walker(cell: int) -> Mark:
    return Mark(cell, Icon.DISC, Ink.ACCENT, 0.58)


def paint_maze(walk: Walk) -> Picture:
    maze = walk.puzzle
    items = [Mark(maze.start, Icon.RING, Ink.TRAIL, 0.52)]
    for index, cell in enumerate(maze.keys):
        if not walk.holds(cell):
            items.append(Mark(cell, Icon.KEY, KEY_INKS[index], 0.66, offset=(0, 0.1)))
            items.append(Mark(cell, Icon.DISC, KEY_INKS[index], 0.4, str(index + 1), (0.2, -0.22)))
    for index, cell in enumerate(maze.doors):
        if walk.is_locked(cell):
            items.append(Mark(cell, Icon.DOOR, KEY_INKS[index], 0.78, str(index + 1)))
    if walk.light is not None:
        items = [mark for mark in items if walk.light[mark.cell] != UNSEEN]
    # Goals shine through the fog, or the player would have nothing to aim for.
    goals = [Mark(c, Icon.STAR, Ink.ACCENT_TEXT, 0.66) for c in maze.targets if not walk.holds(c)]
    exit_ink = Ink.MUTED if walk.targets_left else Ink.GOOD
    goals += [Mark(cell, Icon.EXIT, exit_ink, 0.64) for cell in maze.exits]
    return Picture(
        maze.grid,
        sides=view(maze.sides),
        trail=view(walk.trail),
        light=None if walk.light is None else view(walk.light),
        marks=items + goals,
        piece=walker(walk.path[-1]),
    )


def paint_tour(tour: Tour) -> Picture:
    board, path = tour.puzzle, tour.path
    fills = squares(board.grid, path)
    fills[list(board.holes)] = Ink.BACKGROUND
    picture = Picture(board.grid, fills, labelled=True)
    picture.numbers = np.full(board.grid.count, NO_NUMBER, np.int32)
    if board.finish is not None and not tour.visited[board.finish]:
        picture.marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.32, offset=(-0.28, -0.28)))
    if path:
        picture.numbers[path[:-1]] = np.arange(1, len(path))
        fills[path[-1]] = Ink.ACCENT
        picture.piece = knight(path[-1])
        closing = path[:1] if board.closed and tour.won else []
        picture.lines.append(Line.through(path + closing, Ink.PATH, 0.05))
        if board.closed and len(path) > 1:
            picture.marks.append(Mark(path[0], Icon.RING, Ink.ACCENT, 0.8))
    return picture


def paint_crossing(crossing: Crossing) -> Picture:
    puzzle, here = crossing.puzzle, crossing.path[-1]
    fills = np.full(puzzle.grid.count, Ink.FLOOR, np.uint8)
    stones = list(puzzle.stones)
    fills[stones] = squares(puzzle.grid, crossing.path)[stones]
    fills[here] = Ink.ACCENT
    picture = Picture(puzzle.grid, fills, piece=knight(here), labelled=True, rounded=True)
    for odd, ink, width in ((0, Ink.FADED, 0.05), (1, Ink.PATH, 0.08)):
        jumps = [pair for pair, times in crossing.jumps_made.items() if times and times % 2 == odd]
        picture.lines.append(Line([a for a, _ in jumps], [b for _, b in jumps], ink, width))
    if here != puzzle.start:
        picture.marks.append(Mark(puzzle.start, Icon.RING, Ink.PATH, 0.5))
    if here != puzzle.exit:
        picture.marks.append(Mark(puzzle.exit, Icon.EXIT, Ink.PIECE, 0.6))
    return picture


_PAINTERS: dict[str, Callable[[Any], Picture]] = {
    Maze.kind: paint_maze,
    Board.kind: paint_tour,
    Stones.kind: paint_crossing,
}


def paint(position: Position) -> Picture:
    return _PAINTERS[position.puzzle.kind](position)
