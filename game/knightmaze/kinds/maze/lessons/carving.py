"""Depth-first search becomes a maze: a fixed and a random order of directions, side by side."""

from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import numpy as np

from knightmaze.core.grid import DOWN, LEFT, RIGHT, UP, Grid
from knightmaze.core.trail import WALKED_SHIFT
from knightmaze.core.work import Pulse, portion
from knightmaze.kinds.maze.lessons.depth_first import CHAPTER, direction
from knightmaze.kinds.maze.lessons.mazes import SIZES, MakingLesson, dead_ends_and_junctions, ends
from knightmaze.kinds.maze.model.generators import Carving
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.language import marked, tr, trn
from knightmaze.language.phrases import numeral, out_of
from knightmaze.lessons.model import Column, Frame, Panel, Setup, SetupControl, Topic
from knightmaze.lessons.timeline import Descent, trail_of
from knightmaze.picture.model import Bytes, Picture
from knightmaze.picture.painters import walker
from knightmaze.picture.palette import Ink


class _Order(NamedTuple):
    title: str
    dug: str
    stack: str
    goes_back: str
    digs: str


_ORDERS = (
    _Order(
        marked("Fixed order: {dead_ends}, {junctions}"),
        marked("Fixed has dug"),
        marked("Fixed stack"),
        marked("Fixed has no rock beside it: back to {square}."),
        marked("Fixed digs {way} into the rock at {square}."),
    ),
    _Order(
        marked("Random order: {dead_ends}, {junctions}"),
        marked("Random has dug"),
        marked("Random stack"),
        marked("Random has no rock beside it: back to {square}."),
        marked("Random digs {way} into the rock at {square}."),
    ),
)


class TwoOrders(MakingLesson):
    def __init__(self, name: str, setup: Setup, pulse: Pulse) -> None:
        # From the same cell, the order of directions is all that sets the two apart.
        super().__init__(name, replace(setup, start=setup.start or 0))
        shuffled = self.carve("dfs", portion(pulse, 0, 4))
        fixed, snake = replace(self.recipe, order="fixed").carve(portion(pulse, 1, 4))
        self.mazes = (snake, self.maze)
        self.descents = (
            self._descent(fixed, portion(pulse, 2, 4)),
            self._descent(shuffled, portion(pulse, 3, 4)),
        )
        self.length = len(self.descents[0])
        self.in_blocks = setup.options["look"] == "blocks"
        self.blocks = Grid(2 * self.grid.width + 1, 2 * self.grid.height + 1)

    def _descent(self, carving: Carving, pulse: Pulse) -> Descent:
        visits = ((target, origin) for origin, target in carving)
        return Descent(self.grid, chain([(self.root, None)], visits), pulse)

    def frame(self, step: int) -> Frame:
        panels, facts = [], []
        for order, descent, maze in zip(_ORDERS, self.descents, self.mazes, strict=True):
            sides = descent.crossed.by(step)
            dead_ends, junctions = dead_ends_and_junctions(sides)
            title = tr(
                order.title,
                dead_ends=trn("{count:,} dead end", "{count:,} dead ends", dead_ends),
                junctions=trn("{count:,} junction", "{count:,} junctions", junctions),
            )
            picture = self._picture(descent, maze, sides, step)
            panels.append(Panel(title, self._as_blocks(picture) if self.in_blocks else picture))
            facts.append((tr(order.dug), out_of(descent.visits_by[step], self.cell_count)))
            facts.append((tr(order.stack), numeral(descent.depths[descent.heads[step]])))
        column = Column.of(tr("Stack (random)"), self.descents[1].rows(step))
        return Frame(panels, self._caption(step), facts, column)

    def deed(self, step: int) -> str:
        return self.descents[1].deed(step)

    def click(self, panel: int, cell: int) -> tuple[str, Setup] | None:
        if self.in_blocks:
            column, row = (max(each - 1, 0) // 2 for each in self.blocks.locate(cell))
            cell = self.grid.cell(column, row)
        return super().click(panel, cell)

    def _caption(self, step: int) -> str:
        if not step and self.in_blocks:
            return tr(
                "The same search, digging through rock two blocks at a time, leaves walls "
                "between corridors."
            )
        if not step:
            return tr(
                "The same search, digging through rock from cell to cell, leaves walls between"
                " corridors."
            )
        if step == self.length - 1:
            return tr(
                "Both are back at the start. The only difference was the order of directions."
            )
        return " ".join(map(self._deed, _ORDERS, self.descents, (step, step)))

    def _deed(self, order: _Order, descent: Descent, step: int) -> str:
        last, here = descent.heads[step - 1 : step + 1]
        way = direction(self.grid.step_between(last, here))
        deed = order.goes_back if descent.goes_back(step) else order.digs
        return tr(deed, way=way, square=self.grid.name(here))

    def _picture(self, descent: Descent, maze: Maze, sides: Bytes, step: int) -> Picture:
        fills = np.where(descent.entered <= step, np.uint8(Ink.FLOOR), np.uint8(Ink.FADED))
        stack = descent.stacked(step)
        picture = Picture(self.grid, fills, sides, trail_of(stack, stack))
        if step == self.length - 1:
            picture.marks = ends(maze)
        picture.piece = walker(descent.heads[step])
        return picture

    def _as_blocks(self, picture: Picture) -> Picture:
        """Cells on the odd rows and columns, and a block for each wall between them."""
        assert picture.piece and picture.sides is not None and picture.trail is not None
        shape = self.grid.height, self.grid.width
        sides, stack = picture.sides.reshape(shape), picture.trail.reshape(shape)
        dug = np.zeros((self.blocks.height, self.blocks.width), np.bool_)
        trail = np.zeros(dug.shape, np.uint16)
        dug[1::2, 1::2], trail[1::2, 1::2] = np.reshape(picture.fills == Ink.FLOOR, shape), stack
        for between, side, both in (
            (np.s_[1::2, 2::2], RIGHT, LEFT | RIGHT),
            (np.s_[2::2, 1::2], DOWN, UP | DOWN),
        ):
            dug[between] = sides & side
            trail[between] = (stack & side > 0) * np.uint16(both | both << WALKED_SHIFT)
        fills = np.where(dug, np.uint8(Ink.FLOOR), np.uint8(Ink.WALL))
        piece, *marks = (
            replace(mark, cell=self._block(mark.cell), size=0.9)
            for mark in (picture.piece, *picture.marks)
        )
        return Picture(self.blocks, fills.ravel(), trail=trail.ravel(), marks=marks, piece=piece)

    def _block(self, cell: int) -> int:
        column, row = self.grid.locate(cell)
        return self.blocks.cell(2 * column + 1, 2 * row + 1)


CARVE = Topic(
    "carve",
    CHAPTER,
    marked("It becomes a maze"),
    marked("Leave walls between, then shuffle the directions."),
    TwoOrders,
    Setup(Grid(12, 9)),
    (SIZES, SetupControl("look", marked("Walls"), ("blocks", "lines"))),
    seeded=True,
)
