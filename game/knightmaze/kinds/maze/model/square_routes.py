"""All that the solver needs to know of a maze's walls, worked out once for each maze.

First the dead ends are filled in, which leaves little of most mazes. Then a breadth-first search
from each key, door and target, and one from all the exits, leaves a signpost on every cell that
it reaches. A search stops at the other items, so each leg of a route has nothing on its way.
"""

from collections.abc import Sequence

from knightmaze.core.grid import OPPOSITE
from knightmaze.core.work import BATCH, Pulse, portion
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.walls import dead_ends, side_offsets

EXIT = -1
"""The goal that stands for the nearest exit. Any other goal is an item's cell."""

_KEPT = 32
_ARRIVED = 16


class SquareRoutes:
    def __init__(self, maze: Maze, pulse: Pulse) -> None:
        self._offsets = side_offsets(maze.grid.width)
        self._items = {*maze.keys, *maze.doors, *maze.targets}
        self._sides = bytearray(maze.sides)
        """A filled cell keeps the side that leads out of its dead end. Nothing leads into one."""
        for cell in (maze.start, *maze.exits, *self._items):
            self._sides[cell] |= _KEPT
        self._fill_dead_ends(portion(pulse, 0, 2))

        self.legs: dict[int, dict[int, int]] = {item: {} for item in self._items}
        """From each item, the steps to every goal with no other item on the way."""
        self._posts: dict[int, bytearray] = {}
        goals = {EXIT: maze.exits} | {item: (item,) for item in sorted(self._items)}
        for index, (goal, cells) in enumerate(goals.items()):
            self._spread(goal, cells, portion(portion(pulse, 1, 2), index, len(goals)))

    def legs_from(self, cell: int) -> dict[int, int]:
        if cell in self.legs:
            return self.legs[cell]
        moves = self._way_out(cell)
        mouth = moves[-1] if moves else cell
        if mouth in self.legs:
            return {mouth: len(moves)}
        goals = (goal for goal, posts in self._posts.items() if posts[mouth])
        return {goal: len(moves) + len(self.leg(mouth, goal)) for goal in goals}

    def leg(self, cell: int, goal: int) -> list[int]:
        """The moves from a cell to one of the goals that `legs_from` gives for it."""
        moves, posts, offsets = self._way_out(cell), self._posts[goal], self._offsets
        cell = moves[-1] if moves else cell
        while (side := posts[cell]) != _ARRIVED:
            moves.append(cell := cell + offsets[side])
        return moves

    def _way_out(self, cell: int) -> list[int]:
        moves = []
        while offset := self._offsets.get(self._sides[cell]):
            moves.append(cell := cell + offset)
        return moves

    def _fill_dead_ends(self, pulse: Pulse) -> None:
        sides = self._sides
        ways: list[tuple[int, int] | None] = [None] * 256
        for side, offset in self._offsets.items():
            ways[side] = offset, OPPOSITE[side]
        for index, cell in enumerate(dead_ends(sides)):
            if not index % BATCH:
                pulse(cell / len(sides))
            while way := ways[sides[cell]]:
                offset, back = way
                cell += offset
                sides[cell] -= back

    def _spread(self, goal: int, cells: Sequence[int], pulse: Pulse) -> None:
        sides, items = self._sides, self._items
        ways = [
            [(offset, OPPOSITE[side]) for side, offset in self._offsets.items() if value & side]
            for value in range(2 * _KEPT)
        ]
        posts = self._posts[goal] = bytearray(len(sides))
        for cell in cells:
            posts[cell] = _ARRIVED
        steps = since_pulse = 0
        while cells:
            steps += 1
            if (since_pulse := since_pulse + len(cells)) > BATCH:
                since_pulse = 0
                pulse(None)
            reached = []
            for cell in cells:
                for offset, back in ways[sides[cell]]:
                    if not posts[onward := cell + offset]:
                        posts[onward] = back
                        if onward in items:
                            self.legs[onward][goal] = steps
                        else:
                            reached.append(onward)
            cells = reached
