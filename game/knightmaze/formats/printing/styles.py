"""How each kind of puzzle is explained and drawn in black and white."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from knightmaze.knight_maze.rules import Stones
from knightmaze.maze.rules import Maze
from knightmaze.maze.walk import WALKED_SHIFT
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import NO_NUMBER, Line, Mark, Picture
from knightmaze.picture.painters import paint, squares
from knightmaze.picture.palette import Ink
from knightmaze.tour.rules import Board

Path = Sequence[int]

_LONGEST_ROUNDED = 60
"""On a longer board, a stone is too small for its corners to be seen."""


@dataclass(frozen=True)
class Style:
    instructions: Callable[[Any, Path], list[str]]
    """Sentences, from the puzzle and its given moves."""
    picture: Callable[[Any, Path, Path], Picture]
    """From the puzzle, its given moves, and the answer if it is to be shown."""
    summary: Callable[[Any, Path], str]
    """Of an answer."""
    roomy_mm: float
    """A cell of this size is comfortable to work in with a pencil."""


def _wanted(*sentences: tuple[object, str]) -> list[str]:
    return [sentence for condition, sentence in sentences if condition]


def _maze_instructions(maze: Maze, given: Path) -> list[str]:
    flag = "the flag" if len(maze.exits) == 1 else "any flag"
    return _wanted(
        (not given, f"Find a way from S to {flag}."),
        (given, f"Carry on from the black dot to {flag}."),
        (maze.targets, "Collect every star on the way."),
        (maze.doors, "To pass a door, first fetch the key with its number."),
    )


def _maze_picture(maze: Maze, given: Path, answer: Path) -> Picture:
    maze = replace(maze, fog=False)
    # The marks are those of the beginning, so that an answer shows what it picks up.
    marks = [mark for mark in paint(maze.begin()).marks if mark.icon is not Icon.RING]
    marks = [replace(mark, ink=Ink.PIECE) for mark in marks]
    marks.append(Mark(maze.start, Icon.DISC, Ink.PIECE, 0.74, "S"))
    if given and given[-1] != maze.start:
        marks.append(Mark(given[-1], Icon.DISC, Ink.PIECE, 0.5))
    picture = replace(paint(maze.replay(answer or given)), marks=marks, piece=None)
    if answer and picture.trail is not None:
        # A side trip for a key is as much a part of the answer as the rest.
        picture.trail = (picture.trail >> WALKED_SHIFT).astype(np.uint8)
    return picture


def _maze_summary(maze: Maze, answer: Path) -> str:
    return f"Steps from S along the grey line: {len(answer) - 1:,}."


def _tour_instructions(board: Board, given: Path) -> list[str]:
    return _wanted(
        (True, "Visit every square once by knight’s moves, numbering the squares as you go."),
        (not given and board.start is None, "Start anywhere."),
        (len(given) == 1 or (not given and board.start is not None), "Start from the knight."),
        (len(given) > 1, "Carry on from the knight."),
        (board.holes, "The black squares are holes: jump over them."),
        (board.finish is not None, "End on the flag."),
        (board.closed, "End a knight’s move away from square 1."),
    )


def _numbered(picture: Picture, path: Path, first: int) -> None:
    picture.numbers = np.full(picture.grid.count, NO_NUMBER, np.int32)
    picture.numbers[list(path)] = np.arange(first, first + len(path))


def _tour_picture(board: Board, given: Path, answer: Path) -> Picture:
    given = given or board.begin().path
    picture = Picture(board.grid, squares(board.grid), labelled=True)
    assert picture.fills is not None
    picture.fills[list(board.holes)] = Ink.WALL
    _numbered(picture, answer or given, 1)
    if answer:
        closing = answer[:1] if board.closed else ()
        picture.lines.append(Line.through([*answer, *closing], Ink.PATH, 0.03))
    if given:
        picture.marks.append(Mark(given[-1], Icon.FRAME, Ink.PIECE, 0.98))
        if not answer:
            picture.marks.append(
                Mark(given[-1], Icon.KNIGHT, Ink.PIECE, 0.3, offset=(-0.26, -0.26))
            )
    if board.finish is not None:
        picture.marks.append(Mark(board.finish, Icon.EXIT, Ink.PIECE, 0.3, offset=(-0.3, -0.3)))
    return picture


def _tour_summary(board: Board, answer: Path) -> str:
    first, last = board.grid.names((answer[0], answer[-1]))
    return f"One tour, from {first} to {last}. There may be others."


def _stones_instructions(stones: Stones, given: Path) -> list[str]:
    return ["Jump from the knight to the flag by knight’s moves, landing only on grey stones."]


def _stones_picture(stones: Stones, given: Path, answer: Path) -> Picture:
    grid, path = stones.grid, answer or given
    fills = np.full(grid.count, Ink.FLOOR, np.uint8)
    fills[list(stones.stones)] = Ink.DARK
    rounded = max(grid.width, grid.height) <= _LONGEST_ROUNDED
    picture = Picture(grid, fills, labelled=True, rounded=rounded)
    knight = given[-1] if given else stones.start
    picture.marks = [
        Mark(stones.exit, Icon.EXIT, Ink.PIECE, 0.6),
        Mark(knight, Icon.KNIGHT, Ink.PIECE, 0.68),
    ]
    if path:
        picture.lines.append(Line.through(path, Ink.PATH, 0.05))
        _numbered(picture, path, 0)
        assert picture.numbers is not None
        picture.numbers[[knight, stones.exit]] = NO_NUMBER
    return picture


def _stones_summary(stones: Stones, answer: Path) -> str:
    return f"Jumps from {stones.grid.name(stones.start)} to the flag: {len(answer) - 1:,}."


STYLES = {
    Maze.kind: Style(_maze_instructions, _maze_picture, _maze_summary, 3.8),
    Board.kind: Style(_tour_instructions, _tour_picture, _tour_summary, 8.5),
    Stones.kind: Style(_stones_instructions, _stones_picture, _stones_summary, 6),
}
