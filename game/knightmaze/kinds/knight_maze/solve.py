"""The fewest jumps that cross a knight maze, by breadth-first search."""

from collections.abc import Sequence

from knightmaze.core.pace import paced
from knightmaze.core.puzzle import Answer, Reason
from knightmaze.core.search import breadth_first
from knightmaze.core.work import OutOfTime, Pulse, unwatched
from knightmaze.kinds.knight_maze.rules import Stones


def solve(stones: Stones, path: Sequence[int] = (), pulse: Pulse = unwatched) -> Answer:
    """Finish the crossing that `path` began, in the fewest jumps, or say why it cannot be done."""
    route = stones.replay(path).path
    try:
        onward = dict(paced(breadth_first(stones.exit, stones.jumps), pulse, len(stones.stones)))
    except OutOfTime:
        return Answer("unknown")
    if route[-1] not in onward:
        start, exit_ = stones.grid.names((stones.start, stones.exit))
        sentence = f"No jumps from stone to stone lead from {start} to the exit, {exit_}."
        return Answer("lost", reason=Reason("exit-cut-off", sentence, (stones.exit,)))
    while (stone := onward[route[-1]]) is not None:
        route.append(stone)
    return Answer("winnable", tuple(route))
