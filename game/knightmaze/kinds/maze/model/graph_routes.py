"""What the solver needs to know of a maze of any shape, from nothing but its passages.

A breadth-first search from each key, door and target, and one from all the exits, notes how far
each cell is from it. A search stops at the other items, so each leg has nothing on its way.
`SquareRoutes` does the same for the square maze, whose millions of cells need more care.
"""

from array import array
from collections.abc import Sequence

from knightmaze.core.work import Pulse, paced, portion
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square_routes import EXIT

_UNREACHED = -1


class GraphRoutes:
    def __init__(self, maze: BaseMaze, pulse: Pulse) -> None:
        self._passages = [maze.passages(cell) for cell in paced(range(maze.grid.count), pulse)]
        self._items = {*maze.keys, *maze.doors, *maze.targets}
        goals = {EXIT: maze.exits} | {item: (item,) for item in sorted(self._items)}
        self._steps = {
            goal: self._spread(cells, portion(pulse, index, len(goals)))
            for index, (goal, cells) in enumerate(goals.items())
        }
        self.legs = {item: self.legs_from(item) for item in self._items}
        """From each item, the steps to every goal with no other item on the way."""

    def legs_from(self, cell: int) -> dict[int, int]:
        found = ((goal, steps[cell]) for goal, steps in self._steps.items() if goal != cell)
        return {goal: steps for goal, steps in found if steps != _UNREACHED}

    def leg(self, cell: int, goal: int) -> list[int]:
        """The moves from a cell to one of the goals that `legs_from` gives for it."""
        moves, steps = [], self._steps[goal]
        for left in reversed(range(steps[cell])):
            nearer = (each for each in self._passages[cell] if steps[each] == left)
            moves.append(cell := next(c for c in nearer if c == goal or c not in self._items))
        return moves

    def _spread(self, goals: Sequence[int], pulse: Pulse) -> "array[int]":
        steps = array("i", [_UNREACHED]) * len(self._passages)
        queue = list(goals)
        for cell in goals:
            steps[cell] = 0
        for cell in paced(queue, pulse, len(steps)):
            for onward in self._passages[cell]:
                if steps[onward] == _UNREACHED:
                    steps[onward] = steps[cell] + 1
                    if onward not in self._items:
                        queue.append(onward)
        return steps
