"""How each kind of puzzle is explained and drawn in black and white."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from knightmaze.core.grid import Grid
from knightmaze.kinds.knight_maze.rules import Stones
from knightmaze.kinds.maze.rules import Maze
from knightmaze.kinds.maze.walk import WALKED_SHIFT
from knightmaze.kinds.tour.rules import Board
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Bytes, Line, Mark, Picture
from knightmaze.picture.painters import paint, squares
from knightmaze.picture.palette import Ink

Cells = Sequence[int]


@dataclass(frozen=True)
class Style:
    instructions: Callable[[Any, Cells], list[str]]
    """Sentences, from the puzzle and its given moves."""
    picture: Callable[[Any, Cells, Cells], Picture]
    """From the puzzle, its given moves, and the answer if it is to be shown."""
    summary: Callable[[Any, Cells], str]
    """Of an answer."""
    roomy_mm: Callable[[Any], float]
    """A cell of this size is comfortable to work in with a pencil."""


def _wanted(*sentences: tuple[object, str]) -> list[str]:
    return [sentence for condition, sentence in sentences if condition]


def _maze_instructions(maze: Maze, given: Cells) -> list[str]:
    flag = "the flag" if len(maze.exits) == 1 else "any flag"
    return _wanted(
        (not given, f"Find a way from S to {flag}."),
        (given, f"Carry on from the black dot to {flag}."),
        (maze.targets, "Collect every star on the way."),
        (maze.doors, "To pass a door, first fetch the key with its number."),
    )


def _maze_picture(maze: Maze, given: Cells, answer: Cells) -> Picture:
    maze = replace(maze, fog=False)
    picture = replace(paint(maze.replay(answer or given)), piece=None)
    picture.marks = list(_maze_marks(maze, given[-1] if given else maze.start))
    picture.fills = picture.ground()
    _highlight(picture.fills, maze.grid, picture.marks)
    if answer and picture.trail is not None:
        # A side trip for a key is as much a part of the answer as the rest.
        picture.trail = (picture.trail >> WALKED_SHIFT).astype(np.uint8)
    return picture


def _maze_marks(maze: Maze, here: int) -> Iterator[Mark]:
    """All that was there at the beginning, so that an answer shows what it picks up."""
    yield Mark(maze.start, Icon.DISC, Ink.PIECE, 0.74, "S")
    if here != maze.start:
        yield Mark(here, Icon.DISC, Ink.PIECE, 0.5)
    for number, cell in enumerate(maze.keys, 1):
        yield Mark(cell, Icon.KEY, Ink.PIECE, 0.6, offset=(0, 0.26))
        yield Mark(cell, Icon.DISC, Ink.LIGHT, 0.58, str(number), (0.04, -0.16))
    for number, cell in enumerate(maze.doors, 1):
        yield Mark(cell, Icon.DOOR, Ink.PIECE, 0.78, str(number))
    yield from (Mark(cell, Icon.STAR, Ink.PIECE, 0.7) for cell in maze.targets)
    yield from (Mark(cell, Icon.EXIT, Ink.PIECE, 0.7) for cell in maze.exits)


def _highlight(fills: Bytes, grid: Grid, marks: Sequence[Mark]) -> None:
    """Grey the floor round marks that are mere specks on so fine a grid."""
    if reach := max(grid.width, grid.height) // 60:
        for mark in marks:
            x, y = grid.locate(mark.cell)
            patch = fills.reshape(grid.height, grid.width)[
                max(y - reach, 0) : y + reach + 1, max(x - reach, 0) : x + reach + 1
            ]
            patch[patch == Ink.FLOOR] = Ink.PATH


def _maze_summary(maze: Maze, answer: Cells) -> str:
    return f"Steps from S along the grey line: {len(answer) - 1:,}."


def _maze_roomy_mm(maze: Maze) -> float:
    """The number on a key has to be legible."""
    return 4.8 if maze.keys else 3.8


def _tour_instructions(board: Board, given: Cells) -> list[str]:
    return _wanted(
        (True, "Visit every square once by knight’s moves, numbering the squares as you go."),
        (not given and board.start is None, "Start anywhere."),
        (len(given) == 1 or (not given and board.start is not None), "Start from the knight."),
        (len(given) > 1, "Carry on from the knight."),
        (board.holes, "Crossed squares are holes: jump over them."),
        (board.finish is not None, "End on the flag."),
        (board.closed, "End a knight’s move away from square 1."),
    )


def _numbers(grid: Grid, path: Cells, first: int) -> NDArray[np.int32]:
    numbers = np.full(grid.count, NO_NUMBER, np.int32)
    numbers[list(path)] = np.arange(first, first + len(path))
    return numbers


def _is_fine(grid: Grid) -> bool:
    """Whether a square is too small for its number, or a stone's corners, to be easily seen."""
    return max(grid.width, grid.height) > 40


def _tour_picture(board: Board, given: Cells, answer: Cells) -> Picture:
    given = given or board.begin().path
    fills, holes = squares(board.grid), sorted(board.holes)
    fills[holes] = Ink.TRAIL
    picture = Picture(board.grid, fills, labelled=True)
    picture.marks = [Mark(hole, Icon.CROSS, Ink.LIGHT, 0.42) for hole in holes]
    picture.numbers = _numbers(board.grid, answer or given, 1)
    if answer and _is_fine(board.grid):
        closing = answer[:1] if board.closed else ()
        picture.lines.append(Line.through([*answer, *closing], Ink.PATH, 0.08))
    if given:
        picture.marks.append(Mark(given[-1], Icon.FRAME, Ink.PIECE, 0.98))
        if not answer:
            picture.marks.append(
                Mark(given[-1], Icon.KNIGHT, Ink.PIECE, 0.3, offset=(-0.26, -0.26))
            )
    if board.finish is not None:
        picture.marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.3, offset=(-0.3, -0.3)))
    return picture


def _tour_summary(board: Board, answer: Cells) -> str:
    first, last = board.grid.names((answer[0], answer[-1]))
    return f"One tour, from {first} to {last}. There may be others."


def _stones_instructions(stones: Stones, given: Cells) -> list[str]:
    return ["Jump from the knight to the flag by knight’s moves, landing only on grey stones."]


def _stones_picture(stones: Stones, given: Cells, answer: Cells) -> Picture:
    grid, path = stones.grid, answer or given
    fills = np.full(grid.count, Ink.FLOOR, np.uint8)
    fills[list(stones.stones)] = Ink.DARK
    picture = Picture(grid, fills, labelled=True, rounded=not _is_fine(grid))
    knight = given[-1] if given else stones.start
    picture.marks = [
        Mark(stones.exit, Icon.EXIT, Ink.PIECE, 0.6),
        Mark(knight, Icon.KNIGHT, Ink.PIECE, 0.68),
    ]
    _highlight(fills, grid, picture.marks)
    if path:
        picture.lines.append(Line.through(path, Ink.PATH, 0.05))
        picture.numbers = _numbers(grid, path, 0)
        picture.numbers[[knight, stones.exit]] = NO_NUMBER
    return picture


def _stones_summary(stones: Stones, answer: Cells) -> str:
    return f"Jumps from {stones.grid.name(stones.start)} to the flag: {len(answer) - 1:,}."


STYLES = {
    Maze.kind: Style(_maze_instructions, _maze_picture, _maze_summary, _maze_roomy_mm),
    Board.kind: Style(_tour_instructions, _tour_picture, _tour_summary, lambda board: 8),
    Stones.kind: Style(_stones_instructions, _stones_picture, _stones_summary, lambda stones: 5.5),
}
