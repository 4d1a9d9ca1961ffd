"""The fewest moves that finish a maze, from anywhere in it.

The general search would visit every cell once for each set of items, which takes too long on a big
maze. `SquareRoutes` reduces the maze to legs between its items. What is left is a shortest-path
search over (item, what has been picked up): a few thousand states at most, on any size of maze.

Grades are measured along this route, so codes depend on how ties between equal routes are settled,
here and in `SquareRoutes` and `GraphRoutes`.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from weakref import WeakKeyDictionary

from knightmaze.core.puzzle import Answer
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.maze.model.graph_routes import GraphRoutes
from knightmaze.kinds.maze.model.obstacles import explain
from knightmaze.kinds.maze.model.rules import BaseMaze
from knightmaze.kinds.maze.model.square import Maze
from knightmaze.kinds.maze.model.square_routes import EXIT, SquareRoutes

State = tuple[int, frozenset[int]]
"""A place, and the cells of the keys and targets picked up."""

# Every hint asks about the same maze, so only the first pays for its size.
_routes: WeakKeyDictionary[BaseMaze, SquareRoutes | GraphRoutes] = WeakKeyDictionary()


def solve(maze: BaseMaze, path: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the walk that `path` began, in the fewest moves, or say why it cannot be done."""
    route = list(path) or [maze.start]
    try:
        pulse(0)
        state = maze.state_after(route, lambda _: pulse(0))
        if maze.is_won(state):
            return Answer("winnable", tuple(route))
        if (routes := _routes.get(maze)) is None:
            routes = (
                SquareRoutes(maze, pulse) if isinstance(maze, Maze) else GraphRoutes(maze, pulse)
            )
            _routes[maze] = routes
        goals = _best_goals(maze, routes, (route[-1], maze.held(state)), pulse)
        if goals is None:
            return Answer("lost", reason=explain(maze, routes))
        for goal in goals:
            pulse(None)
            route += routes.leg(route[-1], goal)
    except OutOfTime:
        return Answer("unknown")
    return Answer("winnable", tuple(route))


def _best_goals(
    maze: BaseMaze, routes: SquareRoutes | GraphRoutes, first: State, pulse: Pulse
) -> list[int] | None:
    """The items to pass, in order and ending with EXIT, by Dijkstra's algorithm."""
    to_pick_up = {*maze.keys, *maze.targets}
    legs = {**routes.legs, first[0]: routes.legs_from(first[0])}
    queue: list[tuple[int, tuple[int, ...], frozenset[int]]] = [(0, (first[0],), first[1])]
    fewest = {first: 0}
    while queue:
        pulse(None)
        steps, places, held = heappop(queue)
        if places[-1] == EXIT:
            return list(places[1:])
        if steps > fewest[places[-1], held]:
            continue
        for goal, length in legs[places[-1]].items():
            if held.issuperset(maze.targets) if goal == EXIT else maze.admits(goal, held):
                state = goal, held | {goal} if goal in to_pick_up else held
                if state not in fewest or steps + length < fewest[state]:
                    fewest[state] = steps + length
                    heappush(queue, (steps + length, (*places, goal), state[1]))
    return None
