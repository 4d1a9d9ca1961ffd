"""A knight maze for a child: five to seven jumps, and a few short dead ends, on any board."""

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import Pulse
from knightmaze.kinds.knight_maze.model.rules import Stones

_FEWEST_JUMPS, _MOST_JUMPS = 5, 7
_TURNINGS = 3


def gentle_crossing(grid: Grid, seed: str, pulse: Pulse) -> Stones:
    stream = Stream("gentle1", str(grid), seed)
    while True:
        pulse(None)
        jumps = _FEWEST_JUMPS + stream.below(_MOST_JUMPS - _FEWEST_JUMPS + 1)
        stones = [stream.below(grid.count)]
        if _lay(grid, stones, stones[0], jumps, stream) < jumps:
            continue
        start, *between, exit_ = stones
        forks = [start, *between[:-1]]
        stream.shuffle(forks)
        turnings = sum(bool(_lay(grid, stones, at, 2, stream)) for at in forks[:_TURNINGS])
        # Beside the start, the exit would look like a trick.
        if turnings == _TURNINGS and max(map(abs, grid.step_between(start, exit_))) > 2:
            return Stones(grid, frozenset(stones), start, exit_)


def _lay(grid: Grid, stones: list[int], stone: int, most: int, stream: Stream) -> int:
    """Add a line of stones on from one, none of which makes a short cut. Says how many."""
    for laid in range(most):
        places = [
            cell
            for cell in grid.around(stone, KNIGHT_STEPS)
            if cell not in stones
            and sum(to in stones for to in grid.around(cell, KNIGHT_STEPS)) == 1
        ]
        if not places:
            return laid
        stones.append(stone := stream.choice(places))
    return most
