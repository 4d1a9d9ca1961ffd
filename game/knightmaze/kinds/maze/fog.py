"""What can be seen of a maze in fog: the straight corridors, and the mouths of their turnings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from knightmaze.core.grid import SIDES, Grid
from knightmaze.core.tracks import IN_SIGHT, REMEMBERED, UNSEEN
from knightmaze.kinds.maze.walls import side_offsets

SIGHT_RANGE = 12


class Sight(ABC):
    """What is in sight and what is remembered, in a maze of any shape."""

    def __init__(self, count: int) -> None:
        self.light = bytearray(count)
        self._in_sight: list[int] = []
        self._first_seen: list[list[int]] = []
        self.glimpsed: set[int] = set()
        """Seen on moves that were undone. They stay seen, but the log no longer tells of them."""

    def arrive(self, cell: int) -> None:
        self._first_seen.append(self._look_from(cell))

    def go_back(self, cell: int) -> None:
        self._look_from(cell)
        self.glimpsed.update(self._first_seen.pop())

    def recall(self, glimpsed: Iterable[int]) -> None:
        self.glimpsed = set(glimpsed)
        for cell in self.glimpsed:
            self.light[cell] = self.light[cell] or REMEMBERED

    def _look_from(self, viewpoint: int) -> list[int]:
        """Returns the cells that were not seen before."""
        light = self.light
        for cell in self._in_sight:
            light[cell] = REMEMBERED
        self._in_sight = self._seen_from(viewpoint)
        new = [cell for cell in self._in_sight if light[cell] == UNSEEN]
        for cell in self._in_sight:
            light[cell] = IN_SIGHT
        return new

    @abstractmethod
    def _seen_from(self, viewpoint: int) -> list[int]: ...


class Fog(Sight):
    def __init__(self, grid: Grid, sides: bytes, is_locked: Callable[[int], bool]) -> None:
        super().__init__(grid.count)
        self._sides, self._is_locked = sides, is_locked
        self._offsets = side_offsets(grid.width)

    def _seen_from(self, viewpoint: int) -> list[int]:
        sides, offsets, seen = self._sides, self._offsets, [viewpoint]
        for side in SIDES:
            cell = viewpoint
            for _ in range(SIGHT_RANGE):
                if not sides[cell] & side:
                    break
                cell += offsets[side]
                seen.append(cell)
                if self._is_locked(cell):
                    break
                seen += [cell + offsets[each] for each in SIDES if sides[cell] & each]
        return seen
