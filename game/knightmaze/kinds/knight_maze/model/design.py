"""Seeded levels with guards or sinking stones, improved a change at a time until they need a plan.

With guards alone, each must be captured, and in one order only. With sinking stones there is one
shortest way, and it is longer than it would be if nothing sank.
"""

from dataclasses import dataclass, replace
from math import isqrt
from typing import NamedTuple

from knightmaze.core.grid import KNIGHT_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.work import OutOfTime
from knightmaze.kinds.knight_maze.model.grade import plan_of
from knightmaze.kinds.knight_maze.model.mechanics import GUARDS, TREASURE, attacks_by_guard
from knightmaze.kinds.knight_maze.model.rules import Stones
from knightmaze.kinds.shared.choosing import UNFIT, Judgement
from knightmaze.kinds.shared.masks import cells_of, flood, loops, mask_of, passable
from knightmaze.kinds.shared.planning import MOST_STATES, Survey


class _Aim(NamedTuple):
    percent: int
    """Of the board that is stones, if they are firm."""
    jumps_a_guard: tuple[int, int]
    """The fewest and the most. All below is for sinking stones."""
    stones: int
    treasures: int
    most_loops: int
    fewest_jumps: int


_AIMS = {
    "gentle": _Aim(45, (2, 2), 10, 1, 3, 4),
    "easy": _Aim(55, (2, 3), 13, 2, 4, 7),
    "medium": _Aim(65, (3, 4), 17, 3, 6, 10),
    "any": _Aim(65, (3, 5), 17, 3, 6, 9),
    "hard": _Aim(75, (4, 6), 21, 5, 7, 14),
}
_LETTERS = "ppnnbbbrrrqk"
_MOST_STATES = 1200


@dataclass(frozen=True)
class Sketch:
    """Quicker to make than a puzzle, and most are thrown away."""

    stones: int
    """A mask."""
    places: tuple[int, ...]
    """Of the start, the exit, the guards and the treasures."""
    marks: str
    """Of the guards and the treasures."""


@dataclass(frozen=True)
class StonesDesigner:
    grid: Grid
    stream: Stream
    grade: str
    guards: int
    sinking: bool

    @property
    def _aim(self) -> _Aim:
        return _AIMS[self.grade]

    def puzzle(self, sketch: Sketch) -> Stones:
        """Stones that no jumps lead to are left out."""
        start, exit_, *cells = sketch.places
        stones = frozenset(cells_of(flood(self.grid, 1 << start, sketch.stones)))
        things = tuple(zip(cells, sketch.marks, strict=True))
        return Stones(self.grid, stones, start, exit_, things, self.sinking)

    def sketch(self) -> Sketch:
        grid, stream = self.grid, self.stream
        treasures = max(1, self._aim.treasures - self.guards // 2) * self.sinking
        marks = "".join(stream.choice(_LETTERS) for _ in range(self.guards)) + TREASURE * treasures
        count = max(grid.count * self._aim.percent // 100, 4 * self.guards + 6)
        if self.sinking:
            count = self._aim.stones + 2 * self.guards + max(isqrt(grid.count) - 6, 0)
        cells = [stream.below(grid.count)]
        while len(cells) < min(count, grid.count * 4 // 5):
            # Mostly on from the newest stone, so that the stones spread over the board.
            origin = cells[-1] if stream.below(4) else stream.choice(cells)
            if (cell := stream.choice(grid.around(origin, KNIGHT_STEPS))) not in cells:
                cells.append(cell)
        stream.shuffle(cells)
        return Sketch(mask_of(cells), tuple(cells[: 2 + len(marks)]), marks)

    def vary(self, sketch: Sketch) -> Sketch:
        stream, stones, places, marks = self.stream, sketch.stones, sketch.places, sketch.marks
        free = list(cells_of(stones & ~mask_of(places)))
        if stream.below(3) == 0:
            landings = self.grid.around(stream.choice([*free, *places]), KNIGHT_STEPS)
            water = [cell for cell in landings if not stones >> cell & 1] or free
            stones = stones & ~(1 << stream.choice(free)) | 1 << stream.choice(water)
            return Sketch(stones, places, marks) if water is not free else sketch
        index = stream.below(len(places))
        if 0 <= (guard := index - 2) < self.guards and stream.below(2):
            marks = marks[:guard] + stream.choice(_LETTERS) + marks[guard + 1 :]
        return Sketch(stones, (*places[:index], stream.choice(free), *places[index + 1 :]), marks)

    def judge(self, sketch: Sketch, bar: int) -> Judgement:
        if flaws := self._flaws(sketch):
            return Judgement(4 * UNFIT + flaws, 7 + self.guards)
        puzzle = self.puzzle(sketch)
        try:
            plan = plan_of(puzzle, most=_MOST_STATES if self.sinking else MOST_STATES)
        except OutOfTime:
            return Judgement(3 * UNFIT, _MOST_STATES)
        work = 40 + plan.states
        if not plan.steps:
            return Judgement(2 * UNFIT, work)
        miss = plan.miss(self.grade) + self._dullness(sketch, plan)
        for laxer in self._with_a_rule_off(puzzle) if miss <= bar else ():
            is_shorter, states = _is_won_sooner(laxer, plan.steps)
            work += states // 2
            if not is_shorter:
                return Judgement(UNFIT + miss, work)
        return Judgement(miss, work)

    def _with_a_rule_off(self, puzzle: Stones) -> list[Stones]:
        unguarded = tuple(thing for thing in puzzle.things if thing[1] not in GUARDS.things)
        laxer = [replace(puzzle, sinking=False)] if self.sinking else []
        return [*laxer, replace(puzzle, things=unguarded)] if self.guards else laxer

    def _flaws(self, sketch: Sketch) -> int:
        """What can be told without a search."""
        grid, (start, exit_, *cells) = self.grid, sketch.places
        places = mask_of(sketch.places)
        stones = flood(grid, 1 << start, sketch.stones)
        flaws = 0
        if self.sinking:
            stones = passable(grid, stones, 1 << start | 1 << exit_)
            # Each loop about doubles the states. Dead ends are too plainly wrong to be worth much.
            most = self._aim.most_loops + self.guards
            flaws += max(abs(loops(grid, stones) - most + 1) - 1, 0)
            flaws += max((sketch.stones & ~stones).bit_count() - 2, 0)
        flaws += (places & ~stones).bit_count()
        guards = dict(zip(cells[: self.guards], sketch.marks, strict=False))
        # A pawn on the first rank attacks nothing.
        standing = attacks_by_guard(grid, guards)
        flaws += sum(not squares or squares >> start & 1 for squares in standing.values())
        reached = 1 << start
        while standing:
            attacked = 0
            for squares in standing.values():
                attacked |= squares
            reached = flood(grid, reached, stones & ~attacked)
            captured = [cell for cell in standing if reached >> cell & 1]
            if reached >> exit_ & 1 or not captured:
                return flaws + 2 * len(standing)
            flaws += len(captured) - 1
            for cell in captured:
                del standing[cell]
        return flaws

    def _dullness(self, sketch: Sketch, plan: Survey) -> int:
        marks = sketch.marks[: self.guards]
        alike = max(min(self.guards, 4) - len(set(marks)), 0)
        fewest, most = (each * self.guards + 2 for each in self._aim.jumps_a_guard)
        if self.sinking:
            return alike + 2 * max(self._aim.fewest_jumps - plan.steps, 0) + 4 * (plan.ways > 1)
        return alike + 2 * max(fewest - plan.steps, plan.steps - most - 2, 0)


def _is_won_sooner(puzzle: Stones, jumps: int) -> tuple[bool, int]:
    """With the number of states that it took to tell."""
    newest = seen = {puzzle.first_state}
    for _ in range(jumps - 1):
        newest = {to for state in newest for to in puzzle.successors(state).values()} - seen
        if any(map(puzzle.is_won, newest)):
            return True, len(seen)
        seen = seen | newest
    return False, len(seen)
