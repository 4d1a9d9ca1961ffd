"""How many lost tours are left with no reason that can be drawn, and whether the rest are true.

Usage: python -m benchmarks.reasons [GAMES]

Players of mixed skill play fresh boards from 5x5 to 8x8, some closed or with holes. The tests'
checks, which share no code with the coach, judge every reason.
"""

import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from knightmaze.core.grid import Grid
from knightmaze.core.level import Level
from knightmaze.core.puzzle import Reason
from knightmaze.kinds.tour.model.coach import turning_point
from knightmaze.kinds.tour.model.exact import solve
from knightmaze.kinds.tour.model.rules import Board
from knightmaze.play.codes import encode
from tests.kinds.tour.checks import Seen


def lost_game(chance: Random) -> tuple[Board, tuple[int, ...], int]:
    """A board that has a tour, a game on it, and how many of its moves were safe."""
    while True:
        grid = Grid(chance.randint(5, 8), chance.randint(5, 8))
        holes = chance.sample(range(grid.count), chance.choice((0, 0, 0, 2, 4)))
        board = Board(grid, frozenset(holes), closed=chance.random() < 0.25)
        tour, skill = board.begin(), chance.choice((0, 0.5, 0.8, 0.95))
        while moves := tour.legal_moves():
            chance.shuffle(moves)
            is_careful = tour.path and chance.random() < skill
            tour.push(min(moves, key=tour.accessibility.__getitem__) if is_careful else moves[0])
        if not tour.won and (until := turning_point(board, tour.path).winnable_until):
            return board, tuple(tour.path), until


def reasons(chance: Random) -> Iterator[tuple[Reason, bool]]:
    """From the losing move of a game to its end, each reason and whether it passes its check."""
    board, path, until = lost_game(chance)
    for length in range(until + 1, len(path) + 1):
        reason = solve(board, path[:length]).reason
        assert reason
        if not (holds := Seen(board, path[:length]).holds(reason)):  # type: ignore[no-untyped-call]
            print(encode(Level(board, moves=path[:length])), reason.sentence)
        yield reason, holds


def main() -> int:
    games, chance, false = int(sys.argv[1]) if sys.argv[1:] else 3000, Random(), 0
    first, every = Counter[str](), Counter[str]()
    for _ in range(games):
        found = list(reasons(chance))
        first[found[0][0].kind] += 1
        every.update(reason.kind for reason, _ in found)
        false += sum(not holds for _, holds in found)
    for name, kinds in ("Just after the losing move", first), ("Every lost position", every):
        print(f"{name}: {kinds['search']} of {kinds.total():,} have no drawn reason. {kinds}")
    print(f"Reasons that fail their check: {false}.")
    return bool(false)


if __name__ == "__main__":
    sys.exit(main())
