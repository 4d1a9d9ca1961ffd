"""When each thing happened, as arrays, so that the picture of any step is a few comparisons."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import ArrayLike, NDArray

from knightmaze.core.grid import Grid
from knightmaze.core.search import Visit
from knightmaze.core.trail import WALKED_SHIFT
from knightmaze.core.work import Pulse, paced
from knightmaze.picture.geometry import neighbour_table
from knightmaze.picture.model import Bytes, Tracks
from knightmaze.picture.palette import FIRST_SHADE, SHADES

Numbers = NDArray[np.int32]
Flags = NDArray[np.bool_]

NEVER = np.iinfo(np.int32).max
NOBODY = -1
COOL = 0.72
"""The part of the heat ramp on which walls still stand out."""
LONGEST_LINE = 2500
"""The most strokes worth drawing in a frame; also the most cells worth numbering."""


def never(count: int) -> Numbers:
    return np.full(count, NEVER, np.int32)


def shades(values: Numbers, most: int, part: float = 1) -> Bytes:
    """The fills for values from 0 to `most`, on a part of the heat ramp."""
    steps = np.clip(values, 0, most) * round((SHADES - 1) * part) // max(most, 1)
    return (FIRST_SHADE + steps).astype(np.uint8)


def trail_of(leading_back: Bytes, walked: Bytes) -> Tracks:
    """A picture's trail, from each cell's bits for those sides."""
    return np.asarray(walked.astype(np.uint16) << WALKED_SHIFT | leading_back, np.uint16)


class Passages:
    """For each side of each cell, the first step at which something happened to it."""

    def __init__(self, grid: Grid, origins: ArrayLike, targets: ArrayLike, steps: ArrayLike):
        first, second, when = (np.asarray(each, np.int32) for each in (origins, targets, steps))
        across = neighbour_table(grid)
        self._times = np.full((across.shape[1], grid.places), NEVER, np.int32)
        places = np.array([*range(grid.places), *map(grid.place, range(grid.places, grid.count))])
        for near, far in ((first, second), (second, first)):
            pairs, sides = np.nonzero(across[near] == far[:, None])
            np.minimum.at(self._times, (sides, places[near[pairs]]), when[pairs])

    def by(self, step: int) -> Bytes:
        """Each cell's bits for the sides to which it has happened by this step."""
        bits = np.zeros(self._times.shape[1], np.uint8)
        for side, times in enumerate(self._times):
            bits |= (times <= step).view(np.uint8) * np.uint8(1 << side)
        return bits


class Descent:
    """A depth-first search, a step for each cell it enters and each it backs out of."""

    def __init__(self, grid: Grid, visits: Iterable[Visit], pulse: Pulse, *, unwind: bool = True):
        """With `unwind` it backs all the way to the start after its last visit."""
        self.grid = grid
        self.heads: list[int] = []
        """For each step, the cell on top of the stack."""
        self.parents = [NOBODY] * grid.count
        self.depths = [0] * grid.count
        entered, left = [NEVER] * grid.count, [NEVER] * grid.count
        stack: list[int] = []

        def back_to(cell: int | None) -> None:
            while stack and stack[-1] != cell:
                left[stack.pop()] = len(self.heads)
                self.heads.append(stack[-1])

        for cell, parent in paced(visits, pulse, grid.count):
            back_to(parent)
            self.parents[cell] = NOBODY if parent is None else parent
            stack.append(cell)
            entered[cell], self.depths[cell] = len(self.heads), len(stack)
            self.heads.append(cell)
        if unwind:
            back_to(stack[0])

        self.entered, self.left = np.array(entered, np.int32), np.array(left, np.int32)
        self.order = np.argsort(self.entered)[: np.count_nonzero(self.entered < NEVER)]
        """The cells in the order of their visits."""
        self.visits_by = np.searchsorted(self.entered[self.order], range(len(self)), "right")
        """For each step, how many cells have been visited."""
        children = self.order[1:]
        parents = np.array(self.parents)[children]
        self.crossed = Passages(grid, parents, children, self.entered[children])
        self._abandoned = Passages(grid, parents, children, self.left[children])

    def __len__(self) -> int:
        return len(self.heads)

    def goes_back(self, step: int) -> bool:
        return bool(self.entered[self.heads[step]] != step)

    def deed(self, step: int) -> str:
        return "back" if self.goes_back(step) else "on" if step else "start"

    def on_stack(self, step: int) -> Flags:
        return (self.entered <= step) & (self.left > step)

    def stack(self, step: int) -> list[int]:
        """From the start to the head."""
        cells: list[int] = self.order[self.on_stack(step)[self.order]].tolist()
        return cells

    def stacked(self, step: int) -> Bytes:
        """Each cell's sides on the stack, which is the way back to the start."""
        return self.crossed.by(step) ^ self._abandoned.by(step)

    def rows(self, step: int, form: str = "{}") -> Iterator[str]:
        """The stack, newest first, each cell with its depth."""
        cell = self.heads[step]
        while cell != NOBODY:
            yield f"{self.depths[cell]}  {form.format(self.grid.name(cell))}"
            cell = self.parents[cell]
