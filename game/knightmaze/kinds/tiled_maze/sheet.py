"""A tiled maze on paper."""

from dataclasses import replace

import numpy as np

from knightmaze.formats.printing.styles import Cells, wanted
from knightmaze.kinds.maze import sheet as square
from knightmaze.kinds.maze.tiled import TiledMaze
from knightmaze.language import tr
from knightmaze.picture.geometry import centres_of
from knightmaze.picture.model import Picture
from knightmaze.picture.palette import Ink

_CELLS_TO_A_HALO = 60


def _instructions(maze: TiledMaze, given: Cells) -> list[str]:
    bridges = maze.bridges, tr("At a bridge go straight on, over it or under it.")
    return square.STYLE.instructions(maze, given) + wanted(bridges)


def _picture(maze: TiledMaze, given: Cells, answer: Cells) -> Picture:
    picture, grid = square.in_ink(maze, given, answer), maze.grid
    if reach := max(grid.span) // _CELLS_TO_A_HALO:
        # On so fine a grid a mark is a speck, so the floor round it is greyed.
        picture.fills, centres = np.full(grid.places, Ink.FLOOR, np.uint8), range(grid.places)
        for mark in picture.marks:
            away = np.hypot(*(centres_of(grid, centres) - grid.centre(mark.cell)).T)
            picture.fills[away <= reach + 0.5] = Ink.PATH
    if answer and picture.trail is not None:
        # A side trip for a key is as much a part of the answer as the rest.
        picture.trail = picture.trail[1::2].repeat(2)
    return picture


def _roomy_mm(maze: TiledMaze) -> float:
    """A ribbon is narrower than its cell."""
    return square.STYLE.roomy_mm(maze) * (1.5 if maze.bridges else 1.1)


STYLE = replace(square.STYLE, instructions=_instructions, picture=_picture, roomy_mm=_roomy_mm)
