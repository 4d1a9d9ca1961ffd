"""A seeded knight maze: stepping stones laid by depth-first search over knight's moves.

A stone is laid only where exactly one stone is a knight's move away: the one that the search came
from. So the stones form a tree, with real dead ends and no short cut. The exit is the stone that
is the most jumps from the start. To meet a grade, both are chosen among dead ends far apart.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import cast

from knightmaze.core.errors import KnightmazeError
from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.puzzle import Puzzle
from knightmaze.core.recipe import ALL_GRADES, Recipe, Schedule, Value, option
from knightmaze.core.rng import Stream
from knightmaze.core.search import Visit, breadth_first, depth_first, depths
from knightmaze.core.work import Pulse, paced, portion, steady, unwatched
from knightmaze.kinds.knight_maze.model.grade import measure
from knightmaze.kinds.knight_maze.model.planned import PlannedRecipe
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.shared.choosing import MOST_CANDIDATES, OFF_GRADE, patience, pick
from knightmaze.kinds.shared.wandering import check_gradable
from knightmaze.language import marked, tr

_CROSSINGS_TRIED = 4
_FEWEST_GENTLE_JUMPS, _MOST_GENTLE_JUMPS, _GENTLE_TURNINGS = 5, 7, 3


def lay_stones(grid: Grid, start: int, stream: Stream) -> Iterator[Visit]:
    """Each stone as it is laid, with the stone before it."""
    stones_in_reach = bytearray(grid.count)

    def places(stone: int) -> Iterator[int]:
        cells = grid.around(stone, KNIGHT_STEPS)
        for cell in cells:
            stones_in_reach[cell] += 1
        stream.shuffle(cells)
        # Lazily, because stones laid down one branch rule out places in the next.
        return (cell for cell in cells if stones_in_reach[cell] == 1)

    return depth_first(start, places)


def _gentle_crossing(grid: Grid, seed: str, pulse: Pulse) -> Stones:
    """For a child: five to seven jumps, and a few short dead ends, on any board."""
    stream = Stream("gentle1", str(grid), seed)
    while True:
        pulse(None)
        jumps = _FEWEST_GENTLE_JUMPS + stream.below(_MOST_GENTLE_JUMPS - _FEWEST_GENTLE_JUMPS + 1)
        stones = [stream.below(grid.count)]
        if _lay(grid, stones, stones[0], jumps, stream) < jumps:
            continue
        start, *between, exit_ = stones
        forks = [start, *between[:-1]]
        stream.shuffle(forks)
        turnings = sum(bool(_lay(grid, stones, at, 2, stream)) for at in forks[:_GENTLE_TURNINGS])
        # Beside the start, the exit would look like a trick.
        if turnings == _GENTLE_TURNINGS and max(map(abs, grid.step_between(start, exit_))) > 2:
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


@dataclass(frozen=True)
class KnightMazeRecipe(Recipe):
    grade: str = option(
        marked("Grade"), marked("How much the wrong turnings cost."), "any", *ALL_GRADES
    )

    puzzle_type = Stones
    title = marked("Knight maze")
    summary = marked("Cross the stepping stones by knight's jumps.")
    usual_grid = Grid(12, 12)
    code_name = "knight1"

    def __post_init__(self) -> None:
        super().__post_init__()
        if min(self.grid.width, self.grid.height) < 3 or self.grid.count < 12:
            raise KnightmazeError(
                tr(
                    "{size} is too small for dead ends: a knight maze needs at least 3x4.",
                    size=self.grid,
                )
            )
        check_gradable(self.grid, self.grade)

    @classmethod
    def usual_size(cls, values: Mapping[str, Value]) -> Grid:
        return Grid(6, 6) if values.get("grade") == "gentle" else cls.usual_grid

    def build(self, pulse: Pulse = unwatched) -> Stones:
        pulse = steady(pulse)
        if self.grade == "gentle":
            return _gentle_crossing(self.grid, self.seed, pulse)

        def miss(stones: Stones) -> int:
            measured = measure(stones, lambda _: pulse(None))
            # The search can wall itself in early, or lay one line of stones with no turning.
            if not measured.decisions or 3 * measured.cells < self.grid.count:
                return 2 * OFF_GRADE + self.grid.count - measured.cells * bool(measured.decisions)
            return 0 if self.grade == "any" else measured.miss(self.grade)

        chosen = pick(self._candidates(pulse), miss, patience(self.grid))
        assert chosen is not None
        return chosen

    def grade_of(self, puzzle: Puzzle, pulse: Pulse = unwatched) -> str:
        if self.grade == "gentle":
            return self.grade
        return measure(cast(Stones, puzzle), pulse).word

    def _candidates(self, pulse: Pulse) -> Iterator[Stones]:
        grid = self.grid
        for number in range(MOST_CANDIDATES):
            share = portion(pulse, number, number + 1 + patience(grid) // _CROSSINGS_TRIED)
            stream = Stream("knight1", str(grid), self.seed, number)
            root = stream.below(grid.count)
            jumps = depths(paced(lay_stones(grid, root, stream), share, grid.count))
            laid = Stones(grid, frozenset(jumps), root, max(jumps, key=jumps.__getitem__))
            if self.grade == "any":
                yield laid
                continue
            # From where the search began, the wrong turnings are all short.
            dead_ends = [stone for stone in jumps if len(laid.jumps(stone)) == 1]
            for _ in range(_CROSSINGS_TRIED):
                start = stream.choice(dead_ends)
                jumps = depths(paced(breadth_first(start, laid.jumps), share, grid.count))
                farthest = max(jumps.values())
                far = [end for end in dead_ends if 3 * jumps[end] >= 2 * farthest]
                yield replace(laid, start=start, exit=stream.choice(far))


_WEEK = (
    partial(KnightMazeRecipe, Grid(8, 8), grade="easy"),
    partial(PlannedRecipe, Grid(6, 6), grade="easy", guards=2),
    partial(PlannedRecipe, Grid(6, 6), grade="medium", sinking=True),
    partial(PlannedRecipe, Grid(7, 7), grade="medium", guards=3),
    partial(PlannedRecipe, Grid(7, 7), grade="hard", sinking=True),
    partial(PlannedRecipe, Grid(8, 8), grade="hard", guards=5),
    partial(PlannedRecipe, Grid(8, 8), grade="hard", guards=1, sinking=True),
)
SCHEDULE = Schedule(_WEEK, marked("knight maze"), is_extra=True)
