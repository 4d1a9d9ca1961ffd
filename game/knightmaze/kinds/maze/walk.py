"""A walk through a maze: where the player is, holds, has been and has seen."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from knightmaze.core.grid import OPPOSITE, SIDE_STEPS, SIDES
from knightmaze.core.puzzle import Position

if TYPE_CHECKING:
    from knightmaze.kinds.maze.rules import Maze

UNSEEN, REMEMBERED, IN_SIGHT = 0, 1, 2
SIGHT_RANGE = 12
WALKED_SHIFT = 4


class Walk(Position):
    puzzle: "Maze"

    def __init__(self, maze: "Maze") -> None:
        self.puzzle = maze
        self.path = []
        self.trail = bytearray(maze.grid.count)
        """For each cell, the sides on the way back to the start; above them, those ever crossed."""
        self.light = bytearray(maze.grid.count) if maze.fog else None
        self._crossings: Counter[tuple[int, int]] = Counter()
        self._item_visits = dict.fromkeys((*maze.keys, *maze.targets), 0)
        self._in_sight: list[int] = []
        self._first_seen: list[list[int]] = []
        self._enter(maze.start)
        self.path.append(maze.start)

    def holds(self, item: int) -> bool:
        """Whether the key or target that lay on this cell has been picked up."""
        return self._item_visits[item] > 0

    def is_locked(self, cell: int) -> bool:
        maze = self.puzzle
        if cell not in maze.doors:
            return False
        index = maze.doors.index(cell)
        return index >= len(maze.keys) or not self.holds(maze.keys[index])

    @property
    def targets_left(self) -> int:
        return sum(not self.holds(target) for target in self.puzzle.targets)

    @property
    def won(self) -> bool:
        return self.path[-1] in self.puzzle.exits and not self.targets_left

    def follow(self, cell: int) -> list[int]:
        cells, previous = [cell], self.path[-1]
        while not self._calls_for_a_stop(cell) and cell != self.path[-1]:
            (onward,) = (other for other in self.puzzle.passages(cell) if other != previous)
            if self.is_locked(onward):
                break
            previous, cell = cell, onward
            cells.append(cell)
        return cells

    def stretch(self, route: Sequence[int], first: int) -> Sequence[int]:
        last = first
        while last + 1 < len(route) and not self._calls_for_a_stop(route[last]):
            last += 1
        return route[first : last + 1]

    def _calls_for_a_stop(self, cell: int) -> bool:
        maze = self.puzzle
        return (
            maze.sides[cell].bit_count() != 2
            or cell in maze.exits
            or self._item_visits.get(cell) == 0
        )

    def _objection(self, cell: int) -> str | None:
        maze, here = self.puzzle, self.path[-1]
        if cell not in maze.passages(here):
            if cell in maze.grid.around(here, SIDE_STEPS):
                return "There is a wall between {here} and {to}."
            return "{to} is not next to {here}."
        if self.is_locked(cell):
            return f"The door on {{to}} needs key {maze.doors.index(cell) + 1}."
        return None

    def _enter(self, cell: int) -> None:
        if self.path:
            self._cross(self.path[-1], cell, 1)
        if cell in self._item_visits:
            self._item_visits[cell] += 1
        if self.light is not None:
            self._first_seen.append(self._look_from(cell, self.light))

    def _leave(self, cell: int) -> None:
        self._cross(self.path[-1], cell, -1)
        if cell in self._item_visits:
            self._item_visits[cell] -= 1
        if self.light is not None:
            self._look_from(self.path[-1], self.light)
            for forgotten in self._first_seen.pop():
                self.light[forgotten] = UNSEEN

    def _cross(self, origin: int, target: int, times: int) -> None:
        passage = min(origin, target), max(origin, target)
        self._crossings[passage] += times
        # A passage crossed an even number of times is one that the player backed out of.
        crossings = self._crossings[passage]
        state = crossings % 2 | (crossings > 0) << WALKED_SHIFT
        side = self.puzzle.grid.side_towards(origin, target)
        for cell, bit in ((origin, side), (target, OPPOSITE[side])):
            self.trail[cell] = self.trail[cell] & ~(bit | bit << WALKED_SHIFT) | bit * state

    def _look_from(self, viewpoint: int, light: bytearray) -> list[int]:
        """Light the straight corridors and the mouths of their turnings. Returns the new cells."""
        maze = self.puzzle
        for cell in self._in_sight:
            light[cell] = REMEMBERED
        self._in_sight = [viewpoint]
        for side, (right, down) in zip(SIDES, SIDE_STEPS, strict=True):
            cell = viewpoint
            for _ in range(SIGHT_RANGE):
                if not maze.sides[cell] & side:
                    break
                cell += down * maze.grid.width + right
                self._in_sight.append(cell)
                if self.is_locked(cell):
                    break
                self._in_sight += maze.passages(cell)
        new = [cell for cell in self._in_sight if light[cell] == UNSEEN]
        for cell in self._in_sight:
            light[cell] = IN_SIGHT
        return new
