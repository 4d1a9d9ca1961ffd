"""What a kind gives to be explained and drawn in black and white, and what it may draw with."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from knightmaze.core.grid import Grid
from knightmaze.picture.geometry import centres_of
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Bytes, Mark, Picture
from knightmaze.picture.painters import squares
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
    has_jumps: bool = True
    """Whether a book must say how a knight moves."""


def wanted(*sentences: tuple[object, str]) -> list[str]:
    return [sentence for condition, sentence in sentences if condition]


def highlight(fills: Bytes, grid: Grid, marks: Sequence[Mark]) -> None:
    """Grey the floor round marks that are mere specks on so fine a grid."""
    if reach := max(grid.span) // 60:
        centres = centres_of(grid, np.arange(grid.places))
        for mark in marks:
            is_near = np.hypot(*(centres - grid.centre(mark.cell)).T) <= reach + 0.5
            fills[is_near & (fills == Ink.FLOOR)] = Ink.PATH


def paper_board(grid: Grid, holes: Collection[int]) -> Picture:
    """A chessboard whose holes are grey and crossed."""
    fills = squares(grid)
    fills[list(holes)] = Ink.TRAIL
    crosses = [Mark(hole, Icon.CROSS, Ink.LIGHT, 0.42) for hole in sorted(holes)]
    return Picture(grid, fills, marks=crosses, labelled=True)


def is_fine(grid: Grid) -> bool:
    """Whether a square is too small for its number, or a stone's corners, to be easily seen."""
    return max(grid.width, grid.height) > 40
