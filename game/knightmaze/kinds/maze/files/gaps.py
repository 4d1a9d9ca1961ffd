"""Where a printed maze's outer wall is opened, for the way in and the ways out."""

import math
from collections.abc import Iterator

from knightmaze.core.grid import SIDE_STEPS, SIDES, VOID, Grid, Point
from knightmaze.core.tilings.tiling import NOBODY
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.tiled import TiledMaze
from knightmaze.picture.model import Gap

_ARROWS_ACROSS = 44
"""On a finer maze than this, an arrow is longer than a cell."""


def is_clear(maze: BaseMaze, point: Point) -> bool:
    """Whether the point is outside the maze."""
    cell = maze.grid.cell_at(point)
    return cell is None or (not isinstance(maze, TiledMaze) and maze.sides[cell] == VOID)


def gap_at(maze: BaseMaze, cell: int) -> Gap | None:
    """None unless one of its sides looks straight out. A hole in the middle is no way out."""
    width, height = maze.grid.span
    size, (x, y) = max(1, max(width, height) / _ARROWS_ACROSS), maze.grid.centre(cell)
    gaps = []
    for side, middle in _outer_sides(maze, cell):
        far = math.dist(middle, (x, y))
        outwards = (middle[0] - x) / far, (middle[1] - y) / far
        gap = Gap(cell, side, middle, outwards, size, cell == maze.start)
        if all(is_clear(maze, gap.at((n + 0.5) / size)) for n in range(int(width + height))):
            gaps.append(gap)

    def fitness(gap: Gap) -> tuple[bool, float]:
        """A word is entered from the side. Other mazes have more room above and below."""
        has_room = all(is_clear(maze, point) for point in gap.beyond)
        return has_room, abs(gap.outwards[width < 2 * height])

    return max(gaps, key=fitness, default=None)


def _outer_sides(maze: BaseMaze, cell: int) -> Iterator[tuple[int, Point]]:
    """The bit and the middle of each side that may face outwards."""
    if not isinstance(maze, TiledMaze):
        x, y = Grid.centre(maze.grid, cell)
        for side, (right, down) in zip(SIDES, SIDE_STEPS, strict=True):
            yield side, (x + right / 2, y + down / 2)
        return
    for side, points in maze.plain.outline(cell).items():
        if maze.plain.across[cell][side] == NOBODY:
            xs, ys = zip(*points, strict=True)
            yield 1 << side, (sum(xs) / len(xs), sum(ys) / len(ys))
