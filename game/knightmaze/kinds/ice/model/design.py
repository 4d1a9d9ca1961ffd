"""A seeded room of ice: a line of slides with a rock at each turn, improved a change at a time.

Its shortest way is longer than a walk would be, and some slides off it cannot be taken back.
Nothing slides over the exit: whatever reaches it would have stopped there anyway.
"""

from dataclasses import dataclass, replace

from knightmaze.core.grid import SIDE_STEPS, Grid
from knightmaze.core.rng import Stream
from knightmaze.core.search import breadth_first
from knightmaze.kinds.ice.model.rules import Rink
from knightmaze.kinds.shared.choosing import UNFIT, Judgement
from knightmaze.kinds.shared.planning import Survey, survey

_SLIDES = {"easy": 5, "any": 7, "medium": 8, "hard": 12}
_TRAPS = {"easy": 1, "any": 2, "medium": 2, "hard": 3}
"""The fewest to aim for."""
_CELLS_PER_ROCK = 7
_TRIES_PER_SLIDE = 12


@dataclass(frozen=True)
class IceDesigner:
    grid: Grid
    stream: Stream
    grade: str
    targets: int

    def sketch(self) -> Rink:
        grid, stream = self.grid, self.stream
        rests, clear, rocks = max((self._route() for _ in range(6)), key=lambda way: len(way[0]))
        while len(rocks) < min(grid.count // _CELLS_PER_ROCK + 1, grid.count - len(clear)):
            rocks |= {stream.below(grid.count)} - clear
        places = sorted({*range(grid.count)} - rocks - {rests[0]})
        stream.shuffle(places)
        places.sort(key=lambda cell: (cell != rests[-1], cell not in clear))
        return Rink(
            grid,
            frozenset(rocks),
            rests[0],
            places[0],
            targets=frozenset(places[1:][: self.targets]),
        )

    def _route(self) -> tuple[list[int], set[int], set[int]]:
        """Where each slide ends, the cells that they cross and the rocks that stop them."""
        grid, stream = self.grid, self.stream
        rests, rocks, axis = [stream.below(grid.count)], set[int](), stream.below(2)
        clear = {*rests}
        for _ in range(_TRIES_PER_SLIDE * _SLIDES[self.grade]):
            right, down = SIDE_STEPS[2 * (axis + len(rests)) % 4 + stream.below(2)]
            reach = 2 + stream.below((grid.width if right else grid.height) - 2)
            line = grid.around(rests[-1], [(right * n, down * n) for n in range(1, reach + 1)])
            if len(line) < reach or line[-1] in clear or line[-2] in clear or rocks & {*line[:-1]}:
                continue
            rocks.add(line.pop())
            clear.update(line)
            rests.append(line[-1])
            if len(rests) > _SLIDES[self.grade] + 1:
                break
        return rests, clear, rocks

    def vary(self, rink: Rink) -> Rink:
        stream, taken = self.stream, {rink.start, rink.exit, *rink.rocks, *rink.targets}
        rests = rink.rests(rink.start)
        crossed = {cell for rest in rests for slide in rink.slides(rest) for cell in slide}
        change = stream.below(8)
        # The exit goes far off, and other changes matter most where the player can go.
        among = {0: set(rests[-3:]), 1: set(), 2: set(), 3: set()}.get(change, crossed) - taken
        cell = stream.choice(sorted(among or {*range(rink.grid.count)} - taken))
        if change < 2:
            return replace(rink, start=cell) if change else replace(rink, exit=cell)
        cells = rink.targets if change > 5 and rink.targets else rink.rocks
        moved = cells - {stream.choice(sorted(cells))} | {cell}
        return replace(rink, rocks=moved) if cells is rink.rocks else replace(rink, targets=moved)

    def judge(self, rink: Rink, bar: int) -> Judgement:
        plan = survey(rink)
        work = 15 + rink.grid.count // 20 + plan.states * (2 if self.targets else 3) // 2
        if not plan.steps:
            return Judgement(3 * UNFIT, work)
        miss = plan.miss(self.grade) + self._dullness(plan)
        if not plan.traps or _overshoots(rink) or (miss <= bar and _is_a_walk(rink)):
            miss += UNFIT
        return Judgement(miss, work)

    def _dullness(self, plan: Survey) -> int:
        too_short = max(_SLIDES[self.grade] - plan.steps, 0)
        too_safe = max(_TRAPS[self.grade] - plan.traps, 0)
        too_bare = max(2 * plan.steps - plan.states, 0)
        return too_short * (2 + too_short) + 2 * too_safe + too_bare // 2 + 2 * (plan.ways > 1)


def _overshoots(rink: Rink) -> bool:
    """Whether some slide is stopped by the exit alone."""
    return any(
        slide[-1] == rink.exit and rink.slide(rink.exit, rink.heading(rest, rink.exit))
        for rest in rink.rests(rink.start)
        for slide in rink.slides(rest)
    )


def _is_a_walk(rink: Rink) -> bool:
    """Whether slides can follow a shortest walk to the exit, so that the ice changes nothing."""
    steps: dict[int, int] = {}
    for cell, before in breadth_first(
        rink.exit,
        lambda at: [to for to in rink.grid.around(at, SIDE_STEPS) if to not in rink.rocks],
    ):
        steps[cell] = 0 if before is None else steps[before] + 1
        if cell == rink.start:
            break

    def straight_on(cell: int) -> list[int]:
        return [
            way[-1] for way in rink.slides(cell) if steps.get(way[-1]) == steps[cell] - len(way)
        ]

    return any(cell == rink.exit for cell, _ in breadth_first(rink.start, straight_on))
