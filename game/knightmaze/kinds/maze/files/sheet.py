"""A maze on paper."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from knightmaze.core.trail import WALKED_SHIFT
from knightmaze.formats.printing.styles import Cells, Style, highlight, wanted
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import tr
from knightmaze.picture.icons import Icon
from knightmaze.picture.model import Mark, Picture
from knightmaze.picture.palette import Ink
from knightmaze.play.kinds import paint


def _instructions(maze: BaseMaze, given: Cells) -> list[str]:
    one = len(maze.exits) == 1
    return wanted(
        (not given and one, tr("Find a way from S to the flag.")),
        (not given and not one, tr("Find a way from S to any flag.")),
        (given and one, tr("Carry on from the black dot to the flag.")),
        (given and not one, tr("Carry on from the black dot to any flag.")),
        (maze.targets, tr("Collect every star on the way.")),
        (maze.doors, tr("To pass a door, first fetch the key with its number.")),
        (maze.bridges, tr("At a bridge go straight on, over it or under it.")),
    )


def _picture(maze: BaseMaze, given: Cells, answer: Cells) -> Picture:
    """With no fog, and with marks that need no colour."""
    picture = replace(paint(replace(maze, fog=False).replay(answer or given)), piece=None)
    picture.marks = list(_marks(maze, given[-1] if given else maze.start))
    picture.fills = picture.ground()
    highlight(picture.fills, maze.grid, picture.marks)
    if answer and picture.trail is not None:
        # A side trip for a key is as much a part of the answer as the rest.
        picture.trail = picture.trail >> np.uint16(WALKED_SHIFT)
    return picture


def _marks(maze: BaseMaze, here: int) -> Iterator[Mark]:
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


def _summary(maze: BaseMaze, answer: Cells) -> str:
    return tr("Steps from S along the grey line: {steps:,}.", steps=len(answer) - 1)


def _roomy_mm(maze: BaseMaze) -> float:
    """The number on a key has to be legible, and a ribbon is narrower than its cell."""
    share = 1 if isinstance(maze, Maze) else 1.5 if maze.bridges else 1.1
    return (4.8 if maze.keys else 3.8) * share


STYLE = Style(_instructions, _picture, _summary, _roomy_mm)
