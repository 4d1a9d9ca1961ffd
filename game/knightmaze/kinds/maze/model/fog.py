"""What is in sight in a maze in fog, and what is remembered."""

from collections.abc import Callable, Iterable

from knightmaze.core.trail import IN_SIGHT, REMEMBERED, UNSEEN


class Fog:
    def __init__(self, count: int, seen_from: Callable[[int], list[int]]) -> None:
        self.light, self._seen_from = bytearray(count), seen_from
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
