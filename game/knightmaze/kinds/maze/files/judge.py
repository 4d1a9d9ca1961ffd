"""Judging a way through a maze, written in its cells or in the squares of its drawing."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain, pairwise

from knightmaze.core.grid import SIDE_STEPS, VOID, Grid
from knightmaze.formats.judging.rules import Cell, Judge, Scale
from knightmaze.formats.read import bitmap
from knightmaze.formats.read.source import Hints, Source, Spot
from knightmaze.formats.read.table import Table
from knightmaze.kinds.maze.files import line_maze, picture, wall_digits
from knightmaze.kinds.maze.files.text import WALL, maze_canvas
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import flags_of
from knightmaze.language import tr

_IS_WALL = bytes(value == ord(WALL) for value in range(256))


class Cells(Scale):
    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self._maze = maze

    def walls(self, blocked: Collection[int]) -> bytes:
        return flags_of(self._maze.sides, VOID)


class Blocks(Cells):
    """The squares of a drawing in blocks, where a wall or a passage lies between two cells."""

    has_passages = True

    def __init__(self, maze: Maze, gaps: Collection[Spot] | None) -> None:
        super().__init__(maze)
        self._gaps, self.size = gaps, Grid(2 * maze.grid.width + 1, 2 * maze.grid.height + 1)
        self.is_as_set = gaps is not None
        self.sentence = tr("It is written in the squares of a drawing in blocks, two to a step.")

    def walls(self, blocked: Collection[int]) -> bytes:
        return b"".join(maze_canvas(self._maze, (), {})).translate(_IS_WALL)

    def spot(self, cell: int) -> Spot:
        column, row = self.grid.locate(cell)
        return 2 * column + 1, 2 * row + 1

    def origins(self, cell: int) -> list[Spot]:
        column, row = self.spot(cell)
        beside = ((column + right, row + down) for right, down in SIDE_STEPS)
        return [(column, row), *(spot for spot in beside if self._is_gap(spot, True))]

    def _is_gap(self, spot: Spot, is_likely: bool) -> bool:
        """A level does not keep its gaps, so without its drawing they can only be likely."""
        if self._gaps is not None:
            return spot in self._gaps
        is_outer = spot[0] in (0, self.size.width - 1) or spot[1] in (0, self.size.height - 1)
        return is_likely and is_outer

    def cells(self, spots: Iterable[Spot], start: int | None) -> Iterator[Cell]:
        """A list may name every square that it passes, or the cells alone."""
        assert start is not None
        here, before, strides, came_by_gap = start, self.spot(start), set(), False
        for index, (spot, onward) in enumerate(pairwise(chain(spots, [None]))):
            assert spot
            column, row = spot
            right, down = column - before[0], row - before[1]
            stride, is_cell = abs(right) + abs(down), column % 2 and row % 2
            strides |= {stride} if index or stride else set()
            before = column, row
            if not self.size.contains(column, row):
                yield tr("That square is off the {size} board.", size=self.size)
            elif is_cell and (not index or len(strides) == 1):
                yield (here := self.grid.cell(column // 2, row // 2))
            elif strides != {1}:
                yield tr("It leaves out a square of the drawing.")
            elif self._is_gap(before, came_by_gap or not index):
                came_by_gap = True
                yield None
            elif (to := self.grid.step(here, (right, down))) is None or column % 2 == row % 2:
                yield tr("It walks into a wall beside {here}.", here=self.grid.name(here))
            else:
                # Through a wall or past the exit, the rules say so of the cell beyond.
                is_past = not onward and here in self._maze.exits
                yield None if to in self._maze.passages(here) and not is_past else to


class MazeJudge(Judge[BaseMaze]):
    def scales(self, puzzle: BaseMaze, hints: Hints) -> list[Scale]:
        if not isinstance(puzzle, Maze):
            return [Scale(puzzle)]
        return [Cells(puzzle), Blocks(puzzle, hints.gaps)]

    def furnished(self, puzzle: BaseMaze) -> Collection[int]:
        return {puzzle.start, *puzzle.exits, *puzzle.keys, *puzzle.doors, *puzzle.targets}

    def drawings(self, source: Source) -> list[Table]:
        if bitmap.is_picture(source.data):
            return [picture.table_of(source)]
        lined = line_maze.find(source.lines, source.pulse)
        taken = {line.number for table in lined for line in table.lines}
        others = source.tables if len(taken) <= line_maze.LARGE else []
        others = [table for table in others if table.lines[-1].number not in taken]
        return [*lined, *(wall_digits.redrawn(table) or table for table in others)]

    def is_same(self, ours: BaseMaze, theirs: BaseMaze) -> bool:
        return (ours.grid, ours.sides, ours.start) == (theirs.grid, theirs.sides, theirs.start)
