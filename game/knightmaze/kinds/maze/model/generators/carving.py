"""The ground that generators work on, and the record that they leave."""

from array import array
from collections.abc import Iterator
from itertools import islice
from operator import add

from knightmaze.core.grid import Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse, paced, unwatched
from knightmaze.kinds.maze.model.walls import sides_from_flags

_INVERT = bytes.maketrans(b"\0\1", b"\1\0")
_DICE_BATCH = 1 << 18


class Plot:
    """A maze's cells in one flat array, inside a guard ring that saves every test for the edge.

    An index into that array is a spot. The rows have an even length, so the sum of two
    neighbouring spots names the wall between them: odd side by side, even one above the other.
    """

    def __init__(self, grid: Grid, floor: bytes | None = None, start: int = 0) -> None:
        self.grid = grid
        self.floor = floor or b"\1" * grid.count
        """For each cell, 1 if it is part of the maze. Those must be all in one piece."""
        self.count = self.floor.count(1)
        self.stride = grid.width + 2 + grid.width % 2
        self.steps = (-1, 1, -self.stride, self.stride)
        """From a spot to its neighbours: left, right, up, down."""
        self.size = self.stride * (grid.height + 2)
        self.start = self.spot(start)

    def spot(self, cell: int) -> int:
        row, column = divmod(cell, self.grid.width)
        return (row + 1) * self.stride + column + 1

    def cell(self, spot: int) -> int:
        row, column = divmod(spot, self.stride)
        return (row - 1) * self.grid.width + column - 1

    def rock(self) -> bytearray:
        """For each spot, 1 if it is there to be carved; 0 on the ring and outside the outline."""
        rock, width = bytearray(self.size), self.grid.width
        for cell in range(0, self.grid.count, width):
            spot = self.spot(cell)
            rock[spot : spot + width] = self.floor[cell : cell + width]
        return rock

    def dice(self, stream: Stream, faces: int, pulse: Pulse) -> bytes:
        """One fair throw for each spot."""
        throws = []
        for done in range(0, self.size, _DICE_BATCH):
            pulse(0)
            throws.append(stream.many_below(faces, min(_DICE_BATCH, self.size - done)))
        return b"".join(throws)

    def crop(self, spots: bytes | bytearray) -> bytes:
        """From a value for each spot to a value for each cell."""
        firsts = range(self.stride + 1, self.size - self.stride, self.stride)
        return b"".join(spots[first : first + self.grid.width] for first in firsts)


class Carving:
    """What a generator did, in order. The maze follows from it, and a viewer can replay it."""

    def __init__(self, plot: Plot, *, builds_walls: bool = False) -> None:
        self.plot = plot
        self.builds_walls = builds_walls
        """If so, the floor began open and each step built a wall. If not, each opened one."""
        self.origins = array("I")
        self.targets = array("I")
        """The spots on the two sides of each step's wall."""

    def record(self, origin: int, target: int) -> None:
        self.origins.append(origin)
        self.targets.append(target)

    def __len__(self) -> int:
        return len(self.origins)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        """Each step as (from cell, to cell)."""
        cell = self.plot.cell
        return zip(map(cell, self.origins), map(cell, self.targets), strict=True)

    def gaps(self, steps: int | None = None, pulse: Pulse = unwatched) -> bytearray:
        """At the sum of two neighbouring spots, 1 if they are joined after that many steps."""
        plot = self.plot
        gaps = bytearray(2 * plot.size + plot.stride)
        if self.builds_walls:
            rock = int.from_bytes(plot.rock(), "little")
            for step in (1, plot.stride):
                both = (rock & rock >> 8 * step).to_bytes(plot.size, "little")
                gaps[step : step + 2 * plot.size : 2] = both
        state = int(not self.builds_walls)
        walls = islice(map(add, self.origins, self.targets), steps)
        for wall in paced(walls, pulse, len(self) if steps is None else steps):
            gaps[wall] = state
        return gaps

    def sides(self, steps: int | None = None, pulse: Pulse = unwatched) -> bytes:
        """The `sides` of a `Maze` after that many steps, or after all of them."""
        plot, gaps = self.plot, self.gaps(steps, pulse)
        right, down = plot.crop(gaps[1::2]), plot.crop(gaps[plot.stride :: 2])
        return sides_from_flags(plot.grid.width, right, down, plot.floor.translate(_INVERT))
